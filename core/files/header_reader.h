#pragma once

#include "core/scenario/scenario.h"

#include <QJsonObject>

namespace tideline {

/// Throws Error unless `format` is one that this program reads.
void checkFormat(const QJsonValue& format);

/// Everything in a scenario file but its records. Throws Error, naming the field.
Scenario readHeader(const QJsonObject& header);

} // namespace tideline
