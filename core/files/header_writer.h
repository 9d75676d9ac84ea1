#pragma once

#include "core/scenario/scenario.h"

namespace tideline {

/// Everything in a scenario file but its records, a member a line and without the braces.
/// Fields that were left out stay out.
std::string headerMembers(const Scenario& scenario);

} // namespace tideline
