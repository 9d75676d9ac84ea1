#include "ui/documents/recovery.h"

#include "core/base/files.h"
#include "core/files/scenario_writer.h"
#include "ui/widgets/prompts.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

namespace tideline {
namespace {

constexpr int kDelayMs = 1000;
constexpr std::size_t kRecordsPerFurtherMs = 200; ///< A large copy takes long to write, so it is written less often.

std::unique_ptr<QLockFile> lockOn(const QString& stem) {
    auto lock = std::make_unique<QLockFile>(stem + ".lock");
    lock->setStaleLockTime(0); // stale only when its process is gone, however old
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

/// With any half-written file that a kill has left.
void removeCopy(const QString& stem) {
    const QFileInfo place(stem);
    for (const QFileInfo& file :
         place.dir().entryInfoList({place.fileName() + ".json*", place.fileName() + ".origin*"}, QDir::Files)) {
        QFile::remove(file.filePath());
    }
}

QString originOf(const QString& stem) {
    QFile file(stem + ".origin");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

Recovery::Recovery(Session& session, Documents& documents, QString folder)
    : session_(session), documents_(documents), folder_(std::move(folder)),
      worker_(std::make_unique<Worker>(QThread::LowPriority)) {
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &Recovery::bringUpToDate);
    connect(&session, &Session::scenarioChanged, this, &Recovery::schedule);
    connect(&session, &Session::savedStateChanged, this, &Recovery::schedule);
    schedule();
}

Recovery::~Recovery() {
    if (std::uncaught_exceptions() == 0) {
        dropCopy();
    }
}

QString Recovery::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void Recovery::schedule() {
    if (!due_.isActive() && (lock_ || session_.isModified())) {
        due_.start(kDelayMs + static_cast<int>(session_.scenario().records->size() / kRecordsPerFurtherMs));
    }
}

void Recovery::dropCopy() {
    worker_ = std::make_unique<Worker>(QThread::LowPriority); // waits for the old one's write
    if (lock_) {
        removeCopy(stem_);
        lock_.reset();
    }
}

void Recovery::bringUpToDate() {
    const bool hasWork = documents_.hasUnsavedWork();
    if (!hasWork && !lock_) {
        return;
    }
    if (!lock_) {
        QDir().mkpath(folder_);
        stem_ = QDir(folder_).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces));
        lock_ = lockOn(stem_);
    }
    worker_->start([this, hasWork, stem = stem_, scenario = session_.toSave(),
                    origin = documents_.origin()](const Worker::Ticket& ticket) {
        try {
            if (hasWork) {
                writeFile(stem + ".origin", [&](QIODevice& file) { writeAll(file, origin.toUtf8()); });
                saveScenario(scenario, stem + ".json");
            } else {
                removeCopy(stem);
            }
        } catch (const std::exception& error) {
            ticket.post([this, why = QString::fromUtf8(error.what())] {
                if (!std::exchange(hasComplained_, true)) {
                    session_.reportFailure(Text::tr("Unsaved work would not survive a crash. %1").arg(why));
                }
            });
        }
    });
}

void Recovery::offer(QWidget* window) {
    for (const QFileInfo& lock : QDir(folder_).entryInfoList({"*.lock"}, QDir::Files)) {
        lockOn(lock.dir().filePath(lock.completeBaseName())); // taking a stale lock and letting go removes it
    }
    for (const QFileInfo& copy : QDir(folder_).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString stem = copy.dir().filePath(copy.completeBaseName());
        std::unique_ptr<QLockFile> lock = lockOn(stem);
        if (!lock) {
            continue;
        }
        const QString origin = originOf(stem);
        const Answer answer = ask(window, Text::tr("Tideline stopped before your work was saved. Recover it?"),
                                  Text::tr("%1, last changed %2")
                                      .arg(origin.isEmpty() ? Text::tr("Untitled") : QFileInfo(origin).fileName(),
                                           copy.lastModified().toString(u"yyyy-MM-dd HH:mm")),
                                  Text::tr("Recover"), Text::tr("Discard"), Text::tr("Ask next time"));
        if (answer == Answer::Destructive) {
            removeCopy(stem);
            continue;
        }
        if (answer == Answer::Safe && documents_.recover(copy.filePath(), origin)) {
            dropCopy();
            stem_ = stem; // it stays until the work is saved, in case of another crash
            lock_ = std::move(lock);
        }
        return;
    }
}

} // namespace tideline
