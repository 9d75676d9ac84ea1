#pragma once

#include <QJsonValue>

#include <simdjson.h>

namespace tideline {

/// A small part of a file as Qt holds JSON. Throws Error for a member stated twice, or simdjson's own error.
QJsonValue toQt(simdjson::ondemand::value value, const QString& path, int depth = 0);

} // namespace tideline
