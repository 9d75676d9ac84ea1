#include "app/commands.h"
#include "app/input.h"
#include "core/files/scenario_writer.h"

namespace tideline {
namespace {

CommandHelp help() {
    return {"FILE [-o OUT]", Text::tr("Writes the scenario that FILE and the options amount to."),
            "tideline convert lesson:book-orders --set watermarks.delay_ms=3 -o orders.json",
            withInputOptions({outputOption(Text::tr("The file to write; standard output by default."))})};
}

void run(const QCommandLineParser& arguments) {
    const Scenario scenario = loadInput(arguments);
    writeOutput(arguments, [&](QIODevice& out) { writeScenario(scenario, out); });
}

} // namespace
Command convertCommand() {
    return {"convert", Command::Needs::Nothing, help, run};
}

} // namespace tideline
