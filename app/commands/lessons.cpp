#include "app/commands.h"
#include "app/input.h"
#include "core/lessons/catalogue.h"
#include "core/lessons/lesson.h"

namespace tideline {
namespace {

CommandHelp help() {
    return {"[FILE]", Text::tr("Lists the lessons, or checks the lesson in FILE and prints it with its answers."),
            "tideline lessons lesson:silent-topic", withInputOptions({})};
}

void printCatalogue() {
    const QList<LessonEntry> entries = lessonCatalogue();
    qsizetype width = 0;
    for (const LessonEntry& entry : entries) {
        width = std::max(width, entry.name.size());
    }
    for (const LessonEntry& entry : entries) {
        printLine(entry.name.leftJustified(width + 2) + entry.title);
    }
}

void run(const QCommandLineParser& arguments) {
    if (arguments.positionalArguments().isEmpty()) {
        printCatalogue();
        return;
    }
    const Scenario scenario = loadInput(arguments);
    QString script;
    try {
        script = Lesson(scenario).script();
    } catch (const Error& error) {
        throw error.in(arguments.positionalArguments().front());
    }
    printLine(script);
}

} // namespace
Command lessonsCommand() {
    return {"lessons", Command::Needs::Nothing, help, run};
}

} // namespace tideline
