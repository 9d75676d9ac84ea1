#include "app/commands.h"
#include "app/input.h"
#include "core/base/files.h"
#include "core/code/flink_job.h"

namespace tideline {
namespace {

CommandHelp help() {
    return {"FILE [-o OUT]", Text::tr("Writes the scenario as a Flink job in Java."),
            "tideline code lesson:book-orders -o TidelineJob.java",
            withInputOptions({outputOption(Text::tr("The file to write; standard output by default."))})};
}

void run(const QCommandLineParser& arguments) {
    const QByteArray java = flinkJob(loadInput(arguments));
    writeOutput(arguments, [&](QIODevice& out) { writeAll(out, java); });
}

} // namespace
Command codeCommand() {
    return {"code", Command::Needs::Nothing, help, run};
}

} // namespace tideline
