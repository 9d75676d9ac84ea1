#include "ui/documents/documents.h"

#include "core/base/files.h"
#include "core/code/flink_job.h"
#include "core/editing/blank_scenario.h"
#include "core/files/scenario_writer.h"
#include "core/files/validation.h"
#include "core/report/results_csv.h"
#include "core/wording/numbers.h"
#include "ui/documents/recent_files.h"
#include "ui/import/import_dialog.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/task.h"

#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace tideline {
namespace {

QString writing(const QString& path) {
    return Text::tr("Writing %1…").arg(QFileInfo(path).fileName());
}

} // namespace

Documents::Documents(Workspace& workspace, QWidget* window) : workspace_(workspace), window_(window) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool Documents::attempt(const std::function<bool()>& action) try { return action(); } catch (const Error& error) {
    workspace_.session.reportFailure(error.message());
    return false;
}

void Documents::startNew() {
    if (confirmDiscard()) {
        origin_.clear();
        workspace_.session.open(simulateChecked(blankScenario()));
    }
}

void Documents::open(const QString& path) {
    openInput({path});
}

void Documents::chooseAndOpen() {
    if (const QString path = choosePathToOpen(window_, folder().path()); !path.isEmpty()) {
        open(path);
    }
}

void Documents::paste() {
    if (const auto input = inputFrom(QGuiApplication::clipboard()->mimeData())) {
        openInput(*input);
    }
}

std::optional<Input> Documents::inputFrom(const QMimeData* data) {
    const QList<QUrl> urls = data == nullptr ? QList<QUrl>() : data->urls();
    if (urls.size() == 1 && urls.front().isLocalFile()) {
        return Input{urls.front().toLocalFile()};
    }
    if (urls.isEmpty() && data != nullptr && !data->text().trimmed().isEmpty()) {
        return Input{{}, data->text().toUtf8()};
    }
    workspace_.session.reportFailure(Text::tr("Paste or drop some text, or one file on this computer."));
    return std::nullopt;
}

bool Documents::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    drop->setDropAction(Qt::CopyAction); // after a move, the sender would delete its own
    drop->setAccepted(drop->mimeData()->hasUrls() || drop->mimeData()->hasText());
    if (const auto input = event->type() == QEvent::Drop ? inputFrom(drop->mimeData()) : std::nullopt) {
        // Later, because the sender waits for the drop to end.
        QTimer::singleShot(0, this, [this, dropped = *input] { openInput(dropped); });
    }
    return true;
}

void Documents::openInput(Input input) {
    attempt([&] {
        std::optional<Reading> reading;
        const auto read = [&](const TaskControl& control) {
            if (!holdsData(input, control)) {
                reading = readInput(input, control);
            }
        };
        if (!runTask(window_, Text::tr("Reading %1…").arg(input.name()), read)) {
            return false;
        }
        if (!reading) {
            askHowToRead(input);
        }
        return reading && show(input, *reading);
    });
}

void Documents::askHowToRead(const Input& input) {
    workspace_.player.setPlaying(false);
    auto* dialog = new ImportDialog(
        input, [this](const Input& chosen, const Reading& reading) { return show(chosen, reading); }, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

bool Documents::show(const Input& input, const Reading& reading) {
    Session& session = workspace_.session;
    const bool hadWork = hasUnsavedWork();
    if (!confirmDiscard()) {
        return false;
    }
    const QString file = input.isFile() ? QFileInfo(input.path).absoluteFilePath() : QString();
    if (hadWork && !hasUnsavedWork() && file == session.path()) {
        return true; // the prompt has just saved over what was read
    }
    origin_ = file;
    if (reading.lesson) {
        workspace_.lesson.start(*reading.lesson, input.isBuiltIn() ? input.path.section(u':', 1) : QString());
    } else {
        session.open(reading.trace, reading.isRewritable ? file : QString());
    }
    if (input.isFile()) {
        addRecentFile(file);
    } else if (!input.isBuiltIn() && !reading.lesson) {
        session.undoStack().resetClean(); // no file holds it
    }
    if (reading.isData) {
        session.seek(session.trace()->lastStep()); // where the diagnosis has the most to say
    }
    if (reading.skippedRows > 0) {
        session.reportFailure(Text::tr("Bad rows skipped: %1.").arg(groupedNumber(reading.skippedRows)));
    }
    return true;
}

bool Documents::recover(const QString& copy, const QString& origin) {
    return attempt([&] {
        Input input{copy};
        Reading reading;
        const auto read = [&](const TaskControl& control) { reading = readInput(input, control); };
        if (!runTask(window_, Text::tr("Recovering unsaved work…"), read) || !reading.trace || !confirmDiscard()) {
            return false;
        }
        origin_ = origin;
        workspace_.session.open(reading.trace);
        workspace_.session.undoStack().resetClean();
        return true;
    });
}

QDir Documents::folder() const {
    const QString latest = origin_.isEmpty() ? recentFiles().value(0) : origin_;
    return latest.isEmpty() ? QDir::current() : QFileInfo(latest).dir();
}

QString Documents::suggestedPath(const QString& ending) const {
    const QString& lesson = workspace_.lesson.name();
    const QString stem = !origin_.isEmpty() ? QFileInfo(origin_).completeBaseName()
                         : lesson.isEmpty() ? "scenario"
                                            : lesson;
    QString path = folder().filePath(stem + ending);
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = folder().filePath(stem + u'-' + QString::number(number) + ending);
    }
    return path;
}

bool Documents::save() {
    return workspace_.session.path().isEmpty() ? saveAs() : saveTo(workspace_.session.path());
}

bool Documents::saveAs() {
    const QString& own = workspace_.session.path();
    const QString path = choosePathToWrite(window_, Text::tr("Save as"), own.isEmpty() ? suggestedPath(".json") : own,
                                           Text::tr("Scenarios (*.json)"), "json");
    return !path.isEmpty() && saveTo(path);
}

bool Documents::saveTo(const QString& path) {
    return attempt([&] {
        const Scenario scenario = workspace_.session.toSave();
        runTask(window_, writing(path), [&](const TaskControl&) { saveScenario(scenario, path); }, Stoppable::No);
        origin_ = path;
        addRecentFile(path);
        workspace_.session.markSaved(path);
        return true;
    });
}

void Documents::exportResults() {
    const QString path = choosePathToWrite(window_, Text::tr("Export results"), suggestedPath("-results.csv"),
                                           Text::tr("CSV files (*.csv)"), "csv");
    const Scenario scenario = workspace_.session.scenario();
    const SharedTrace current = workspace_.session.isBusy() ? nullptr : workspace_.session.trace();
    const auto write = [&](const TaskControl&) {
        const SharedTrace trace = current ? current : simulateChecked(scenario);
        writeFile(path, [&](QIODevice& file) { writeResultsCsv(*trace, file); });
    };
    exportWith(path, write);
}

void Documents::exportJob() {
    // Java wants the file to be named after its class.
    const QString suggested = folder().filePath("TidelineJob.java");
    const QString path =
        choosePathToWrite(window_, Text::tr("Export the Flink job"), suggested, "Java (*.java)", "java");
    const auto write = [&, scenario = workspace_.session.scenario()](const TaskControl&) {
        const QByteArray job = flinkJob(scenario);
        writeFile(path, [&](QIODevice& file) { writeAll(file, job); });
    };
    exportWith(path, write);
}

void Documents::exportWith(const QString& path, const std::function<void(const TaskControl&)>& write) {
    if (!path.isEmpty() && attempt([&] { return runTask(window_, writing(path), write, Stoppable::No); })) {
        announceWritten({path});
    }
}

void Documents::announceWritten(const QStringList& paths) {
    const QString first = QDir::toNativeSeparators(paths.front());
    workspace_.session.announce(
        paths.size() == 1 ? Text::tr("Exported to %1").arg(first)
                          : Text::tr("Exported %1 files, starting with %2").arg(groupedNumber(paths.size()), first));
}

bool Documents::hasUnsavedWork() const {
    const Session& session = workspace_.session;
    if (!session.isModified() || !workspace_.lesson.lesson() || !session.path().isEmpty()) {
        return session.isModified();
    }
    Scenario taught = workspace_.lesson.beat().trace->scenario;
    taught.settings = session.scenario().settings;
    taught.pauses = session.scenario().pauses;
    return taught != session.scenario();
}

bool Documents::confirmDiscard() {
    if (!hasUnsavedWork()) {
        return true;
    }
    workspace_.player.setPlaying(false);
    const Answer answer = ask(window_, Text::tr("Save your changes first?"), Text::tr("Otherwise they will be lost."),
                              Text::tr("Save"), Text::tr("Discard"));
    return answer == Answer::Destructive || (answer == Answer::Safe && save());
}

} // namespace tideline
