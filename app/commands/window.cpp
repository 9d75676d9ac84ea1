#include "app/commands.h"
#include "app/input.h"
#include "core/import/import_error.h"
#include "ui/documents/recovery.h"
#include "ui/widgets/task.h"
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
    return {arguments.positionalArguments().isEmpty() ? kFirstLesson : fileArgument(arguments),
            {},
            importOptions(arguments),
            {},
            arguments.values("set")};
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

} // namespace
Command windowCommand() {
    return {"", Command::Needs::Display, help, run};
}

} // namespace tideline
