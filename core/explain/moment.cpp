#include "core/explain/moment.h"

#include "core/trace/navigation.h"

#include <algorithm>

namespace tideline {
namespace {

State advanced(State state, const Trace& trace, Step step) {
    state.advance(trace, step);
    return state;
}

} // namespace

Moment::Moment(SharedTrace run, Step step)
    : trace(std::move(run)), before(stateAt(*trace, step == 0 ? 0 : step - 1)), state(advanced(before, *trace, step)),
      windows(*trace, state), time(trace->scenario), leading(leadingWatermark(state)) {
    for (const Progress& partition : state.partitions) {
        leading = partition.idle ? leading : std::max(leading, partition.watermark);
    }
}

std::span<const Firing> Moment::firedOnArrival() const {
    const auto firings = during(trace->firings, step());
    return {firings.begin(), std::ranges::find_if(firings, [this](const Firing& firing) {
                return firing.end - 1 > before.minimum.watermark;
            })};
}

SharedMoment Moment::counterpartIn(const SharedTrace& other) const {
    return std::make_shared<const Moment>(other, stepAt(*other, bookmarkAt(*trace, step())));
}

Standing Moment::standingOfPartition(PartitionId partition) const {
    const Progress& subtask = state.subtasks[trace->topology.partitions[partition].sourceSubtask];
    if (subtask.watermark == kEndOfInput) {
        return Standing::Finished;
    }
    return standingOf(state.partitions[partition], subtask,
                      isAtMinimum(subtask, state.minimum) ? leading : kNoWatermark);
}

bool Moment::partitionHoldsBack(PartitionId partition) const {
    const Partition& place = trace->topology.partitions[partition];
    if (place.role == TopicRole::Separate || !subtasksReadPartitions()) {
        return false;
    }
    return (settings().watermarksInSource() ? standingOfPartition(partition)
                                            : standingOfSubtask(place.sourceSubtask)) == Standing::HoldingBack;
}

} // namespace tideline
