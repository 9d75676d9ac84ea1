#include "core/editing/settings_edits.h"

#include "core/scenario/limits.h"
#include "core/scenario/spread.h"

#include <algorithm>

namespace tideline {

Scenario withSetting(Scenario scenario, Field field, std::int64_t value) {
    Settings& settings = scenario.settings;
    settings.set(field, value);
    const bool onClock = settings.windowTime() == WindowTime::Processing;
    const auto supply = [&](Field length, auto suited) {
        if (settings.applies(length) && !settings.stated(length)) {
            settings.set(length, std::max<Millis>(suited(), 1));
        }
    };
    const auto fraction = [&](double parts) {
        const double span = 2 * middleHalfOf(scenario.records->timestamps).width();
        return onClock ? 1000 : std::min(roundedUp(std::max(span, 20.0) / parts), limits::kDuration);
    };
    supply(Field::Size, [&] { return fraction(5); });
    supply(Field::Slide, [&] { return settings[Field::Size] / 2; });
    supply(Field::Gap, [&] { return fraction(12); });
    if (field != Field::Offset && settings.applies(Field::Offset) && settings.stated(Field::Offset) &&
        settings.windowPeriod() > 0) {
        settings.set(Field::Offset, settings[Field::Offset] % settings.windowPeriod()); // the same alignment
    }
    return scenario;
}

} // namespace tideline
