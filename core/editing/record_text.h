#pragma once

#include "core/editing/record_edits.h"

#include <QString>

namespace tideline {

/// Some records alone, as a scenario that states their topics and no arrivals.
Scenario excerptOf(const Scenario& scenario, RecordRange range);

/// Records as tab-separated rows under a header, which a spreadsheet takes without running any cell.
QString recordsAsRows(const Records& records);

/// They borrow their text from `records`.
std::vector<Record> listOf(const Records& records);

} // namespace tideline
