#include "core/files/spelling.h"

namespace tideline {

std::pair<QString, QString> groupAndName(const FieldSpec& spec) {
    const QString path = fromUtf8(spec.path);
    const qsizetype dot = path.indexOf(u'.');
    return {dot < 0 ? QString() : path.left(dot), path.mid(dot + 1)};
}

QJsonValue jsonValueOf(Field field, std::int64_t value) {
    const FieldSpec& spec = specOf(field);
    switch (spec.type) {
    case FieldType::Choice: return fromUtf8(spec.choices[value]);
    case FieldType::Flag: return value != 0;
    default: return static_cast<qint64>(value);
    }
}

} // namespace tideline
