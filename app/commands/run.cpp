#include "app/commands.h"
#include "app/input.h"
#include "core/report/reports.h"
#include "core/report/results_csv.h"

#include <QElapsedTimer>

namespace tideline {
namespace {

CommandHelp help() {
    return {"FILE [--format log|jsonl|summary|csv]",
            Text::tr("Prints what the job would print, its whole trace, or its totals."),
            "tideline run lesson:book-orders --set parallelism=8",
            withInputOptions({{"format", Text::tr("What to print; log by default."), "log|jsonl|summary|csv"}})};
}

void run(const QCommandLineParser& arguments) {
    constexpr double kNanosPerMilli = 1e6;
    const QString format = choiceOption(arguments, "format", {"log", "jsonl", "summary", "csv"});
    QElapsedTimer timer;
    timer.start();
    const Scenario scenario = loadInput(arguments);
    const double loadMs = timer.nsecsElapsed() / kNanosPerMilli;
    const SharedTrace trace = simulateInput(arguments, scenario);
    const double simulateMs = timer.nsecsElapsed() / kNanosPerMilli - loadMs;
    writeStandardOutput([&](QIODevice& out) {
        if (format == u"log") {
            writeLog(*trace, out);
        } else if (format == u"jsonl") {
            writeJsonLines(*trace, out);
        } else if (format == u"csv") {
            writeResultsCsv(*trace, out);
        } else {
            writeSummary(*trace, loadMs, simulateMs, out);
        }
    });
}

} // namespace
Command runCommand() {
    return {"run", Command::Needs::Nothing, help, run};
}

} // namespace tideline
