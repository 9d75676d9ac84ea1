#pragma once

#include "core/scenario/records.h"

namespace tideline {

/// Counts arrivals from the earliest. Kafka delivers a partition in order, so with `keepPartitionOrder` no record
/// overtakes the one listed before it in its partition. Throws Error past the limit.
SharedRecords withArrivalsFromZero(const Records& records, bool keepPartitionOrder);

} // namespace tideline
