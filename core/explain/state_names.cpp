#include "core/explain/state_names.h"

#include "core/base/text.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

namespace tideline {

QString verdictName(Verdict verdict) {
    switch (verdict) {
    case Verdict::InOrder: return Text::tr("in order");
    case Verdict::OutOfOrder: return Text::tr("out of order");
    case Verdict::Behind: return Text::tr("behind, but counted");
    case Verdict::FiredAgain: return Text::tr("fired its window again");
    case Verdict::BetweenWindows: return Text::tr("between windows");
    case Verdict::Late: return Text::tr("late");
    case Verdict::Filtered: return Text::tr("filtered out");
    }
    return {};
}

QString standingName(Standing standing) {
    switch (standing) {
    case Standing::NoWatermark: return Text::tr("no watermark yet");
    case Standing::Active: return Text::tr("active");
    case Standing::HoldingBack: return Text::tr("holds back");
    case Standing::Idle: return Text::tr("idle");
    case Standing::Behind: return Text::tr("back, but behind");
    case Standing::Finished: return Text::tr("finished");
    }
    return {};
}

QString phaseName(WindowPhase phase) {
    switch (phase) {
    case WindowPhase::Open: return Text::tr("open");
    case WindowPhase::Fired: return Text::tr("fired, kept");
    case WindowPhase::Purged: return Text::tr("purged");
    case WindowPhase::MergedAway: return Text::tr("merged away");
    }
    return {};
}

QString subtaskName(std::int64_t subtask) {
    return Text::tr("Subtask %1").arg(subtask);
}

QString partitionLabel(const Trace& trace, PartitionId partition) {
    return keyLabel(trace.partitionName(partition));
}

QString recordCount(std::int64_t count) {
    return count == 1 ? Text::tr("1 record") : Text::tr("%1 records").arg(groupedNumber(count));
}

QString partitionCount(std::int64_t count) {
    return count == 1 ? Text::tr("1 partition") : Text::tr("%1 partitions").arg(groupedNumber(count));
}

QString resultText(const Settings& settings, const Firing& firing) {
    return fieldValueText(Field::Aggregate, settings[Field::Aggregate]) + u' ' + valueText(firing.result);
}

QString windowText(const Moment& moment, Millis start, Millis end) {
    return (moment.settings().hasEventTimeWindow() ? moment.time : TimeFormat()).window(start, end);
}

QString clockText(Millis clock) {
    return Text::tr("%1 ms").arg(groupedNumber(clock));
}

QString silenceReason(const Moment& moment, int subtask) {
    if (moment.state.subtaskIntake[subtask].count > 0 || !moment.subtasksReadPartitions()) {
        return {};
    }
    const std::vector<PartitionId>& partitions = moment.trace->topology.partitionsOf[subtask];
    if (partitions.empty()) {
        return Text::tr("no partition (%1)").arg(fieldValueText(Field::Connector, moment.settings()[Field::Connector]));
    }
    const auto talking =
        std::ranges::find_if(partitions, [&](PartitionId id) { return moment.state.partitionIntake[id].count > 0; });
    if (talking != partitions.end()) {
        return Text::tr("%1 is filtered out").arg(partitionLabel(*moment.trace, *talking));
    }
    return partitions.size() == 1
               ? Text::tr("%1 has sent nothing").arg(partitionLabel(*moment.trace, partitions.front()))
               : Text::tr("its %1 partitions have sent nothing").arg(partitions.size());
}

} // namespace tideline
