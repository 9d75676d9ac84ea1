#include "ui/export/file_set.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QDir>
#include <QTemporaryDir>

namespace tideline {
namespace {

Error cannotWriteTo(const QString& path, const QString& reason) {
    return cannotWrite(reason).in(QDir::toNativeSeparators(path));
}

/// Beside the files, so that moving one into place is a rename.
QTemporaryDir stagingFolder(const QString& path) {
    QTemporaryDir folder(QFileInfo(path).absoluteDir().filePath(".tideline-XXXXXX"));
    if (!folder.isValid()) {
        throw cannotWriteTo(path, folder.errorString());
    }
    return folder;
}

void checkWritable(const QStringList& paths) {
    stagingFolder(paths.front());
    for (const QString& path : paths) {
        const QFileInfo old(path);
        if (old.exists() && (old.isDir() || !old.isWritable())) {
            throw cannotWriteTo(path, old.isDir() ? Text::tr("a folder has that name") : Text::tr("it is read-only"));
        }
    }
}

} // namespace

void writeFileSet(const QStringList& paths, const std::function<QByteArray(qsizetype index)>& bytesOf) {
    checkWritable(paths);
    // The slow part touches no file, so that even a killed program leaves nothing behind.
    QByteArrayList contents;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        contents += bytesOf(index);
    }
    const QTemporaryDir staging = stagingFolder(paths.front());
    QList<std::pair<QString, QString>> moves;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const QString staged = staging.filePath(QFileInfo(paths[index]).fileName());
        writeFile(staged, [&](QIODevice& file) { writeAll(file, contents[index]); });
        if (QFileInfo::exists(paths[index])) {
            moves.emplace_back(paths[index], staging.filePath(QString::number(index)));
        }
        moves.emplace_back(staged, paths[index]);
    }
    for (qsizetype done = 0; done < moves.size(); ++done) {
        if (QFile file(moves[done].first); !file.rename(moves[done].second)) {
            for (qsizetype undone = done - 1; undone >= 0; --undone) {
                QFile::rename(moves[undone].second, moves[undone].first);
            }
            throw cannotWriteTo(moves[done].first, file.errorString());
        }
    }
}

} // namespace tideline
