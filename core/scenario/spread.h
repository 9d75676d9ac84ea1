#pragma once

#include "core/scenario/millis.h"

#include <span>
#include <vector>

namespace tideline {

/// Where most timestamps lie, by a sample: a measure that far-off ones do not disturb.
struct Spread {
    Millis low = 0;
    Millis median = 0;
    Millis high = 0;

    double width() const { return static_cast<double>(high) - static_cast<double>(low); }
};

/// A couple of hundred at most, evenly taken.
std::vector<Millis> sortedSampleOf(std::span<const Millis> timestamps);

Spread middleHalfOf(std::span<const Millis> timestamps);

/// The furthest that a timestamp lies behind an earlier one, leaving out distances past `outlying`.
double disorderOf(std::span<const Millis> timestamps, double outlying);

/// The first of `unit` times 1, 2, 5, 10, 20 and so on that reaches `least`, or else half the limit of timestamps.
Millis roundedUp(double least, Millis unit = 1);

} // namespace tideline
