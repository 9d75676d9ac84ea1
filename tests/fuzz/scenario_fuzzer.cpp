#include "core/base/error.h"
#include "core/files/scenario_reader.h"
#include "core/files/validation.h"
#include "tests/fuzz/checks.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace {

using namespace tideline;

// A few bytes may rightly ask for minutes of work, which would only slow the search.
constexpr std::int64_t kMostWork = 2000;

bool generatesMuch(const QByteArray& bytes) {
    const QJsonObject generate = QJsonDocument::fromJson(bytes).object().value("generate").toObject();
    return generate["records"].toDouble() > kMostWork ||
           generate["topics"].toDouble(1) * generate["partitions"].toDouble(1) > kMostWork;
}

bool isQuick(const Scenario& scenario) {
    const Settings& settings = scenario.settings;
    const std::int64_t perRecord = settings.applies(Field::Slide) ? settings[Field::Size] / settings[Field::Slide] : 1;
    return scenario.partitionCount() <= kMostWork &&
           perRecord * static_cast<std::int64_t>(scenario.records->size()) <= kMostWork;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const QByteArray bytes = fuzz::bytesOf(data, size);
    if (generatesMuch(bytes)) {
        return -1;
    }
    const Scenario scenario = parseScenario(bytes);
    validate(scenario);
    fuzz::checkRoundTrip(scenario);
    if (isQuick(scenario)) {
        simulateChecked(scenario);
    }
    return 0;
} catch (const Error&) {
    return 0;
}
