#pragma once

#include "core/scenario/scenario.h"

namespace tideline {

/// The values that a slider offers for a field, in a range that suits the data. The current one is among them.
std::vector<std::int64_t> sliderStops(const Scenario& scenario, Field field);

} // namespace tideline
