#include "core/import/left_out.h"

#include "core/import/cells/cell_text.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

constexpr std::int64_t kMostNamed = 5;

} // namespace

void LeftOut::addAside(const Row& row) {
    if (++asides_ <= kMostNamed) {
        asideNotes_ +=
            Text::tr("Line %1 is not data, and is left out: %2").arg(QString::number(row.line), inQuotes(row.text));
    }
}

void LeftOut::addBadRow(const ImportError& error) {
    if (++badRows_ <= kMostNamed) {
        badRowNotes_ += Text::tr("Skipped %1").arg(error.message());
    }
}

QStringList LeftOut::notes() const {
    QStringList notes = asideNotes_;
    if (asides_ > kMostNamed) {
        notes += Text::tr("Lines left out as not data: %1.").arg(groupedNumber(asides_));
    }
    notes += badRowNotes_;
    if (badRows_ > 0) {
        notes += Text::tr("Bad rows skipped: %1.").arg(groupedNumber(badRows_));
    }
    return notes;
}

} // namespace tideline
