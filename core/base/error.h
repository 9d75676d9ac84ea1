#pragma once

#include "core/base/text.h"

#include <stdexcept>

namespace tideline {

/// Bad input or a failed write, in words for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
    /// The same error, said to be in a file or a field.
    Error in(const QString& place) const { return Error(Text::tr("%1: %2").arg(place, message())); }
};

inline Error outOfMemory() {
    return Error(Text::tr("There is not enough memory for this scenario."));
}

} // namespace tideline
