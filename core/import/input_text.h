#pragma once

#include "core/import/import_error.h"

#include <QByteArray>
#include <QString>

namespace tideline {

/// Valid UTF-8 without a byte-order mark or a code fence.
/// A byte-order mark outranks `encoding`. Throws ImportError.
QByteArray decodeText(QByteArray bytes, const QString& encoding);

inline std::string_view viewOf(const QByteArray& text) {
    return {text.constData(), static_cast<std::size_t>(text.size())};
}

} // namespace tideline
