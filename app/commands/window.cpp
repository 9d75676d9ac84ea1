#include "app/input.h"
#include "ui/documents/recovery.h"
#include "ui/documents/task.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace tideline {
namespace {

constexpr const char* kFirstLesson = "lesson:book-orders-windowed";

CommandHelp help() {
    return {"[FILE] [--step N]", Text::tr("Opens the window."), "tideline lesson:silent-topic",
            withInputOptions({{"step", Text::tr("The step to open at."), "N"}})};
}

Input inputOf(const QCommandLineParser& arguments) {
    const QStringList files = arguments.positionalArguments();
    if (files.size() > 1) {
        throw UsageError(Text::tr("Name one FILE, not %1.").arg(files.join(", ")));
    }
    return {files.value(0, kFirstLesson), {}, importOptions(arguments), {}, arguments.values("set")};
}

/// False if the data leaves a question for the import dialog. The window then holds the first lesson, as it does if
/// the user cancels.
bool openAtOnce(MainWindow& window, Input& input) {
    try {
        Reading reading;
        const auto read = [&](const TaskControl& control) { reading = readInput(input, control); };
        if (runTask(&window, Text::tr("Reading %1…").arg(input.name()), read)) {
            std::ranges::for_each(reading.notes, printMessage);
            window.documents().show(input, reading);
        } else {
            window.documents().open(kFirstLesson);
        }
        return true;
    } catch (const ImportError& error) {
        if (error.problem == Problem::Other) {
            throw;
        }
        printMessage(error.message());
        window.documents().open(kFirstLesson);
        return false;
    }
}

void run(const QCommandLineParser& arguments) {
    const Preferences preferences = [&] {
        Preferences stored = Preferences::load();
        stored.language = arguments.isSet("lang") ? std::nullopt : stored.language;
        return stored;
    }();
    if (preferences.language) {
        setLanguage(*preferences.language);
    }
    QGuiApplication::setDesktopFileName("tideline");
    MainWindow window(preferences);
    Input input = inputOf(arguments);
    const bool needsAnswers = !openAtOnce(window, input);
    if (const auto step = needsAnswers
                              ? std::nullopt
                              : numberOption(arguments, "step", window.workspace().session.trace()->lastStep())) {
        window.workspace().player.goTo(static_cast<Step>(*step));
    }
    window.show();
    Recovery recovery(window.workspace().session, window.documents());
    QTimer::singleShot(0, &window, [&] {
        recovery.offer(&window);
        if (needsAnswers) {
            window.documents().askHowToRead(input);
        }
        input = {};
    });
    QApplication::exec();
}

const CommandRegistration registration({"", 0, Command::Needs::Display, help, run});

} // namespace
} // namespace tideline
