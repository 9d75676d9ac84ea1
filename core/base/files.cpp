#include "core/base/files.h"

#include "core/scenario/limits.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace tideline {
namespace {

constexpr qint64 kSpareBytes = 128;
constexpr qint64 kChunkBytes = qint64{1} << 20;

void refuseIfTooLarge(qint64 bytes) {
    if (bytes > limits::kFileBytes) {
        throw Error(Text::tr("it is larger than the limit of 2 GiB."));
    }
}

QByteArray readToEnd(QFile& file) {
    refuseIfTooLarge(file.size());
    QByteArray bytes;
    qint64 size = 0;
    for (qint64 room = file.size() + kSpareBytes;; room = std::max(size, kChunkBytes)) {
        if (bytes.size() == size) {
            bytes.resize(size + room);
        }
        const qint64 count = file.read(bytes.data() + size, bytes.size() - size);
        if (count < 0) {
            throw Error(Text::tr("it cannot be read (%1).").arg(file.errorString()));
        }
        if (count == 0) {
            bytes.resize(size);
            return bytes;
        }
        size += count;
        refuseIfTooLarge(size);
    }
}

} // namespace

QByteArray readFile(const QString& path) try {
    QFile file(path);
    if (path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)) {
        return readToEnd(file);
    }
    if (QFileInfo(path).isDir()) {
        throw Error(Text::tr("it is a folder; name a file."));
    }
    throw Error(file.exists() ? Text::tr("it cannot be read (%1).").arg(file.errorString())
                              : Text::tr("there is no such file."));
} catch (const Error& error) {
    throw error.in(QDir::toNativeSeparators(path));
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) try {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        throw cannotWrite(file.errorString());
    }
    write(file);
    // Flushed first, so that a full disk is noticed before the old file is replaced.
    if (!file.flush() || !file.commit()) {
        throw cannotWrite(file.errorString());
    }
} catch (const Error& error) {
    throw error.in(QDir::toNativeSeparators(path));
}

void writeAll(QIODevice& device, QByteArrayView bytes) {
    if (device.write(bytes.data(), bytes.size()) != bytes.size()) {
        throw cannotWrite(device.errorString());
    }
}

Error cannotWrite(const QString& reason) {
    return Error(Text::tr("it cannot be written (%1).").arg(reason));
}

} // namespace tideline
