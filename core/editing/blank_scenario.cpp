#include "core/editing/blank_scenario.h"

#include <algorithm>

namespace tideline {
namespace {

constexpr Millis kBlankSize = 10;
constexpr Millis kSecond = 1000;

} // namespace

Scenario blankScenario() {
    Scenario scenario;
    scenario.settings.set(Field::SourceParallelism, 1);
    scenario.settings.set(Field::WindowKind, WindowKind::Tumbling);
    scenario.settings.set(Field::Size, kBlankSize);
    return scenario;
}

std::optional<Millis> sizeForFirstRecords(const Scenario& scenario) {
    const Settings& settings = scenario.settings;
    const bool isBlank = settings.windowKind() == WindowKind::Tumbling && settings[Field::Size] == kBlankSize &&
                         settings[Field::Offset] == 0;
    const bool inSeconds = !scenario.records->empty() && std::ranges::max(scenario.records->timestamps) >= kSecond;
    return isBlank && inSeconds ? std::optional(kBlankSize * kSecond) : std::nullopt;
}

} // namespace tideline
