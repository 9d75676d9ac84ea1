#include "app/input.h"

#include "core/files/assignments.h"
#include "core/files/json_fields.h"
#include "core/files/validation.h"
#include "core/import/open_scenario.h"
#include "core/import/option_help.h"
#include "core/scenario/limits.h"

namespace tideline {
namespace {

/// The choices are in the order of the enumeration.
template <typename Choice>
std::optional<Choice> statedChoice(const QCommandLineParser& arguments, const QString& name,
                                   const QStringList& choices) {
    const auto choice = static_cast<Choice>(choices.indexOf(choiceOption(arguments, name, choices)));
    return arguments.isSet(name) ? std::optional(choice) : std::nullopt;
}

Scenario importWithNotes(const QString& file, const ImportOptions& options) try {
    Imported imported = importFile(file, options);
    for (const QString& note : imported.notes) {
        printMessage(note);
    }
    return std::move(imported.scenario);
} catch (const ImportError& error) {
    if (error.problem == Problem::BadRow && !options.skipBadRows) {
        throw Error(error.message() + u' ' + badRowAdvice());
    }
    throw;
}

} // namespace

QString fileArgument(const QCommandLineParser& arguments) {
    const QStringList files = arguments.positionalArguments();
    if (files.size() != 1) {
        throw UsageError(files.isEmpty() ? Text::tr("Name a FILE: a scenario, a data file, or lesson:NAME.")
                                         : Text::tr("Name one FILE, not %1.").arg(files.join(", ")));
    }
    return files.front();
}

ImportOptions importOptions(const QCommandLineParser& arguments) {
    ImportOptions options;
    for (const Role role : kRoles) {
        if (arguments.isSet(optionOf(role))) {
            options.columns[role] = arguments.value(optionOf(role));
        }
    }
    options.timeUnit = statedChoice<TimeUnit>(arguments, "time-unit", {"s", "ms", "us", "ns"});
    options.dateOrder = statedChoice<DateOrder>(arguments, "date-order", {"dmy", "mdy", "ymd"});
    options.decimalMark = statedChoice<DecimalMark>(arguments, "decimal", {"point", "comma"});
    options.zone = arguments.value("zone");
    options.encoding = arguments.value("encoding");
    if (arguments.isSet("partitions")) {
        options.partitions = arguments.value("partitions").toInt();
        if (options.partitions < 1 || options.partitions > limits::kPartitions) {
            throw UsageError(
                wrongValue("--partitions", arguments.value("partitions"), wholeNumberBetween(1, limits::kPartitions))
                    .message());
        }
    }
    options.arrivalFromBroker = arguments.isSet("broker-order");
    options.skipBadRows = arguments.isSet("skip-bad-rows");
    return options;
}

QList<QCommandLineOption> withInputOptions(QList<QCommandLineOption> own) {
    own += dataFileOptions();
    return own;
}

Scenario loadInput(const QCommandLineParser& arguments) {
    const QString file = fileArgument(arguments);
    Scenario scenario = importWithNotes(file, importOptions(arguments));
    try {
        scenario = withAssignments(std::move(scenario), arguments.values("set"));
    } catch (const Error& error) {
        throw error.in("--set").in(file);
    }
    try {
        validate(scenario);
    } catch (const Error& error) {
        throw error.in(file);
    }
    return scenario;
}

SharedTrace simulateInput(const QCommandLineParser& arguments, const Scenario& scenario) try {
    return simulateChecked(scenario);
} catch (const Error& error) {
    throw error.in(fileArgument(arguments));
}

} // namespace tideline
