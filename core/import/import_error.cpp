#include "core/import/import_error.h"

namespace tideline {

ImportError ImportError::at(const QString& place) const {
    ImportError placed(problem, in(place).message());
    placed.line = line;
    placed.candidates = candidates;
    return placed;
}

ImportError atRow(ImportError error, std::int64_t line, const QString& column) {
    error.line = line;
    return error.at(column.isEmpty() ? Text::tr("line %1").arg(line)
                                     : Text::tr("line %1, column %2").arg(QString::number(line), column));
}

} // namespace tideline
