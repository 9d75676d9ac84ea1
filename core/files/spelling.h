#pragma once

#include "core/base/text.h"
#include "core/scenario/settings.h"

#include <QJsonValue>

namespace tideline {

// How settings stand in a scenario file.

inline constexpr int kFormatVersion = 1;

inline QString pathOf(Field field) {
    return fromUtf8(specOf(field).path);
}

/// "watermarks.at" is the field "at" of the group "watermarks"; the top level is the group "".
std::pair<QString, QString> groupAndName(const FieldSpec& spec);

QJsonValue jsonValueOf(Field field, std::int64_t value);

} // namespace tideline
