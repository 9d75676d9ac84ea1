#pragma once

#include "core/scenario/scenario.h"

namespace tideline {

/// The scenario with one setting changed. A new kind of window gets lengths that suit the data, where it has none.
Scenario withSetting(Scenario scenario, Field field, std::int64_t value);

} // namespace tideline
