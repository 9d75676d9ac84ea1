#pragma once

#include "core/trace/windows_at.h"
#include "core/wording/time_format.h"

namespace tideline {

/// One step of one run, with all that its pictures and sentences need.
struct Moment {
    Moment(SharedTrace run, Step step);

    SharedTrace trace;
    State before; ///< At the previous step.
    State state;
    WindowsAt windows;
    TimeFormat time;
    Millis leading; ///< The watermark furthest ahead, of any active subtask or partition.

    Step step() const { return state.at.step; }
    const Settings& settings() const { return trace->settings(); }
    /// The record that arrives in this step, or kNoPosition.
    Position arriving() const { return state.at.kind == StepKind::Record ? state.at.position() : kNoPosition; }

    /// This step's firings: first those of a record that joined a window already passed, then the watermark's.
    std::span<const Firing> firedOnArrival() const;
    std::span<const Firing> firedByWatermark() const {
        return during(trace->firings, step()).subspan(firedOnArrival().size());
    }

    /// The moment of another run at which the same record is the last to have arrived.
    std::shared_ptr<const Moment> counterpartIn(const SharedTrace& other) const;

    Standing standingOfSubtask(std::size_t subtask) const {
        return standingOf(state.subtasks[subtask], state.minimum, leading);
    }
    /// Only for watermarks made in the source.
    Standing standingOfPartition(PartitionId partition) const;
    /// Whether each generating subtask reads partitions itself, with no rebalance in between.
    bool subtasksReadPartitions() const {
        return settings().watermarksInSource() || !settings().rebalancesAfterSource();
    }
    /// Whether the minimum is waiting for this partition while others are ahead.
    bool partitionHoldsBack(PartitionId partition) const;
};

using SharedMoment = std::shared_ptr<const Moment>;

} // namespace tideline
