#pragma once

#include "core/scenario/records.h"

#include <simdjson.h>

namespace tideline {

/// A scenario file's `records`. Throws Error, naming the field, or simdjson's own error.
SharedRecords readRecords(simdjson::ondemand::value value, std::size_t fileBytes);

} // namespace tideline
