#pragma once

#include "core/import/import_options.h"
#include "core/scenario/scenario.h"

namespace tideline {

/// The plainest job that reads these records: their topics and partitions, one subtask, no delay. Throws Error.
Scenario jobFor(const SharedRecords& records, const ImportOptions& options);

/// Adds the topics and partitions that the scenario's records need and it lacks. Throws Error past the limit.
void addMissingPartitions(Scenario& scenario);

} // namespace tideline
