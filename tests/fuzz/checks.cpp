#include "tests/fuzz/checks.h"

#include "core/editing/record_edits.h"
#include "core/editing/record_text.h"
#include "core/files/scenario_writer.h"
#include "core/files/validation.h"
#include "core/import/input_text.h"
#include "core/import/open_scenario.h"
#include "core/import/preview.h"
#include "core/import/tables/json_extent.h"
#include "core/import/typed_records.h"

#include <random>

namespace tideline::fuzz {
namespace {

ImportOptions optionsFor(const QByteArray& bytes) {
    std::minstd_rand random(qChecksum(bytes) + 1U);
    random.discard(2);
    const auto oneIn = [&](unsigned count) { return random() % count == 0; };
    ImportOptions options;
    for (const Role role : kRoles) {
        if (oneIn(role == Role::Time ? 3 : 12)) {
            options.columns[role] = QString::number(random() % 4 + 1);
        }
    }
    options.timeUnit = oneIn(5) ? std::optional(static_cast<TimeUnit>(random() % 4)) : std::nullopt;
    options.dateOrder = oneIn(5) ? std::optional(static_cast<DateOrder>(random() % 3)) : std::nullopt;
    options.decimalMark = oneIn(5) ? std::optional(static_cast<DecimalMark>(random() % 2)) : std::nullopt;
    options.partitions = oneIn(8) ? std::optional(3) : std::nullopt;
    options.zone = oneIn(4) ? "Europe/Berlin" : "";
    options.encoding = oneIn(20) ? "GB18030" : "";
    options.arrivalFromBroker = oneIn(8);
    options.skipBadRows = oneIn(2);
    options.suggestWindow = oneIn(2);
    return options;
}

} // namespace

QByteArray bytesOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

bool isDelimited(const QByteArray& bytes) try {
    const QByteArray text = decodeText(bytes, {});
    return jsonPart(viewOf(text)).empty() && !openConsoleTable(viewOf(text));
} catch (const Error&) {
    return true;
}

void checkRoundTrip(const Scenario& scenario) try {
    if (!(importBytes(scenarioJson(scenario)).scenario == scenario)) {
        qFatal("The scenario changed on saving.");
    }
} catch (const Error& error) {
    qFatal("The saved scenario does not open: %s", error.what());
}

void checkData(const QByteArray& bytes) {
    const ImportOptions options = optionsFor(bytes);
    const ImportPreview preview = previewImport(bytes, options);
    if (preview.isScenario) {
        return;
    }
    try {
        const Scenario scenario = importBytes(bytes, options).scenario;
        if (preview.problem) {
            qFatal("The import worked, but its preview said: %s", preview.problem->what());
        }
        checkRoundTrip(scenario);
        const SharedRecords typed = typedRecords(scenario, QString::fromUtf8(bytes.right(bytes.size() / 3)));
        const Scenario longer = withRecordsInserted(scenario, scenario.records->size(), listOf(*typed));
        validate(longer);
        checkRoundTrip(longer);
    } catch (const Error&) {
        return; // a refusal is a right answer
    }
}

} // namespace tideline::fuzz
