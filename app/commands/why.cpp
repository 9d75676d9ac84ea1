#include "app/commands.h"
#include "app/input.h"
#include "core/diagnosis/why_report.h"

namespace tideline {
namespace {

CommandHelp help() {
    return {"FILE [--step N] [--record N] [--format text|json]",
            Text::tr("Says why a window has not fired or a record is late, and what would help."),
            "tideline why lesson:book-orders-windowed --set parallelism=8",
            withInputOptions({{"step", Text::tr("The step to explain; the last by default."), "N"},
                              {"record", Text::tr("A record to explain, by its place in the file from 0."), "N"},
                              {"format", Text::tr("What to print; text by default."), "text|json"}})};
}

void run(const QCommandLineParser& arguments) {
    const QString format = choiceOption(arguments, "format", {"text", "json"});
    const Scenario scenario = loadInput(arguments);
    const std::optional<RecordNumber> record = numberOption(arguments, "record", std::ssize(*scenario.records) - 1);
    const SharedTrace trace = simulateInput(arguments, scenario);
    const auto step = static_cast<Step>(numberOption(arguments, "step", trace->lastStep()).value_or(trace->lastStep()));
    printLine(format == u"json" ? QString::fromUtf8(whyJson(*trace, step, record)) : whyText(*trace, step, record));
}

} // namespace
Command whyCommand() {
    return {"why", Command::Needs::Nothing, help, run};
}

} // namespace tideline
