#include "core/editing/slider_stops.h"

#include "core/scenario/limits.h"
#include "core/scenario/spread.h"

#include <algorithm>

namespace tideline {
namespace {

void addRange(std::vector<std::int64_t>& stops, std::int64_t first, std::int64_t last, std::int64_t step) {
    for (std::int64_t stop = first; stop <= last; stop += step) {
        stops.push_back(stop);
    }
}

} // namespace

std::vector<std::int64_t> sliderStops(const Scenario& scenario, Field field) {
    const std::int64_t current = scenario.settings[field];
    std::vector<std::int64_t> stops = {current};
    if (field == Field::Parallelism) {
        std::int64_t most = std::max<std::int64_t>(12, current);
        for (const Topic& topic : scenario.topics()) {
            most = std::max<std::int64_t>(most, topic.partitions());
        }
        most = std::min(most > 12 ? most + most / 3 : most, limits::kParallelism);
        addRange(stops, 1, std::min<std::int64_t>(most, 16), 1);
        const std::int64_t step = roundedUp(static_cast<double>(most) / 25);
        addRange(stops, (16 / step + 1) * step, most, step);
    } else if (field == Field::Delay) {
        const std::vector<Millis>& timestamps = scenario.records->timestamps;
        const double span = 2 * middleHalfOf(timestamps).width();
        const double reach =
            std::max({1.1 * disorderOf(timestamps, 2 * span), span / 50, 10.0, static_cast<double>(current)});
        const Millis most = std::min(roundedUp(reach), limits::kDuration);
        const Millis step = roundedUp(static_cast<double>(most) / 50);
        addRange(stops, 0, most, step);
    } else {
        stops.insert(stops.end(), {0,   10,  20,  50,  100,  150,  200,  250,  300,  400,
                                   500, 600, 700, 800, 1000, 1500, 2000, 3000, 5000, 10'000});
    }
    std::ranges::sort(stops);
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    return stops;
}

} // namespace tideline
