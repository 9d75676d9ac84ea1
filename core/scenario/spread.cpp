#include "core/scenario/spread.h"

#include "core/scenario/limits.h"

#include <algorithm>

namespace tideline {

std::vector<Millis> sortedSampleOf(std::span<const Millis> timestamps) {
    constexpr std::size_t kSampleSize = 201;
    std::vector<Millis> sample;
    for (std::size_t index = 0; index < timestamps.size(); index += timestamps.size() / kSampleSize + 1) {
        sample.push_back(timestamps[index]);
    }
    std::ranges::sort(sample);
    return sample;
}

Spread middleHalfOf(std::span<const Millis> timestamps) {
    const std::vector<Millis> sample = sortedSampleOf(timestamps);
    const std::size_t tail = sample.size() / 4;
    return sample.empty() ? Spread()
                          : Spread{sample[tail], sample[sample.size() / 2], sample[sample.size() - 1 - tail]};
}

double disorderOf(std::span<const Millis> timestamps, double outlying) {
    Millis newest = kNoWatermark;
    double worst = 0;
    for (const Millis timestamp : timestamps) {
        newest = std::max(newest, timestamp);
        const double behind = static_cast<double>(newest) - static_cast<double>(timestamp);
        worst = behind <= outlying ? std::max(worst, behind) : worst;
    }
    return worst;
}

Millis roundedUp(double least, Millis unit) {
    for (Millis power = unit; power < limits::kTimestamp / 10; power *= 10) {
        for (const Millis multiple : {1, 2, 5}) {
            if (static_cast<double>(multiple * power) >= least) {
                return multiple * power;
            }
        }
    }
    return limits::kTimestamp / 2;
}

} // namespace tideline
