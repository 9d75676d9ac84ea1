#pragma once

#include "core/explain/moment.h"

namespace tideline {

QString verdictName(Verdict verdict);
QString standingName(Standing standing);
QString phaseName(WindowPhase phase);
QString subtaskName(std::int64_t subtask);
QString partitionLabel(const Trace& trace, PartitionId partition);
/// "1 record", "3 records".
QString recordCount(std::int64_t count);
QString partitionCount(std::int64_t count);
/// "count 4", "sum 130".
QString resultText(const Settings& settings, const Firing& firing);
/// A window's bounds, on whichever clock it keeps.
QString windowText(const Moment& moment, Millis start, Millis end);
/// "2,730 ms".
QString clockText(Millis clock);
/// Why a generating subtask has seen no record, if it has not: the outcome depends on it.
QString silenceReason(const Moment& moment, int subtask);

} // namespace tideline
