#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QIODevice>

#include <functional>

namespace tideline {

/// A whole file, or standard input for "-", with room to spare for the JSON parser. Throws Error.
QByteArray readFile(const QString& path);

/// Writes a file all or nothing: if `write` throws or the disk fills, what was there stays. Throws Error.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);

/// Throws Error unless every byte is written.
void writeAll(QIODevice& device, QByteArrayView bytes);

Error cannotWrite(const QString& reason);

} // namespace tideline
