#pragma once

#include "core/scenario/scenario.h"

namespace tideline {

/// Enough to see windows fire as soon as records are typed.
Scenario blankScenario();

/// Courses count either in small plain numbers or in seconds, and only the first record tells which. If `scenario`
/// has just been given that record and its window is still the blank one's, this is the size that suits it better.
std::optional<Millis> sizeForFirstRecords(const Scenario& scenario);

} // namespace tideline
