#include "ui/views/folding.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "core/wording/numbers.h"

#include <map>
#include <numeric>

namespace tideline {
namespace {

enum Importance {
    HasInput = 1,
    HasData = 2,
    Lagging = 4,
    HoldsBack = 8,
    Current = 16,
    ChiefBlocker = 32,
    Selected = 64
};

} // namespace

std::vector<std::uint32_t> chooseRows(std::size_t count, std::size_t rows,
                                      const std::function<int(std::uint32_t)>& importance, LanePage page) {
    std::vector<std::uint32_t> chosen(count <= rows ? count : std::max<std::size_t>(rows, 1) - 1);
    if (count <= rows || page) {
        std::iota(chosen.begin(), chosen.end(), std::min<std::size_t>(page.value_or(0), count - chosen.size()));
        return chosen;
    }
    // The best so far, best first; among equals the lowest numbers win.
    std::vector<std::pair<int, std::uint32_t>> best;
    for (std::uint32_t index = 0; index < count && !chosen.empty(); ++index) {
        const std::pair entry(-importance(index), index);
        if (best.size() < chosen.size() || entry < best.back()) {
            best.insert(std::ranges::upper_bound(best, entry), entry);
            best.resize(std::min(best.size(), chosen.size()));
        }
    }
    std::ranges::transform(best, chosen.begin(), &std::pair<int, std::uint32_t>::second);
    std::ranges::sort(chosen);
    return chosen;
}

int subtaskImportance(const Scene& scene, std::uint32_t subtask) {
    const Moment& moment = *scene.moment;
    const Trace& trace = *moment.trace;
    const auto passesThrough = [&](Position position) {
        return position != kNoPosition && trace.passages[position].generating == subtask;
    };
    const bool hasInput = !moment.subtasksReadPartitions() || !trace.topology.partitionsOf[subtask].empty();
    const bool readsSelected = scene.selected.kind == Subject::Kind::Partition && moment.subtasksReadPartitions() &&
                               std::ranges::binary_search(trace.topology.partitionsOf[subtask], scene.selected.index);
    const Standing standing = moment.standingOfSubtask(subtask);
    int importance = hasInput ? HasInput : 0;
    importance += moment.state.subtaskIntake[subtask].count > 0 ? HasData : 0;
    importance += standing == Standing::Behind ? Lagging : 0;
    importance += standing == Standing::HoldingBack ? HoldsBack : 0;
    importance += passesThrough(moment.state.at.position()) ? Current : 0;
    if (scene.selected.is(Subject::Kind::Subtask, subtask) || passesThrough(scene.selectedPosition()) ||
        readsSelected) {
        importance += Selected;
    }
    return importance;
}

int partitionImportance(const Scene& scene, PartitionId partition) {
    const Moment& moment = *scene.moment;
    const auto cameFrom = [&](Position position) {
        return position != kNoPosition && moment.trace->schedule->partition[position] == partition;
    };
    int importance = moment.trace->topology.partitions[partition].role == TopicRole::Separate ? 0 : HasInput;
    if (moment.partitionHoldsBack(partition)) {
        importance += HoldsBack + (moment.state.partitionIntake[partition].count == 0 ? Lagging : 0);
    }
    importance += cameFrom(moment.state.at.position()) ? Current : 0;
    importance +=
        scene.selected.is(Subject::Kind::Partition, partition) || cameFrom(scene.selectedPosition()) ? Selected : 0;
    return importance;
}

std::vector<std::uint32_t> chooseSubtasks(const Scene& scene, std::size_t rows, LanePage page) {
    std::vector<int> importance(scene.moment->state.subtasks.size());
    for (std::uint32_t subtask = 0; subtask < importance.size(); ++subtask) {
        importance[subtask] = subtaskImportance(scene, subtask);
    }
    // One blocker outranks the current step, and the current step the other blockers, so that both are always seen.
    const auto chief =
        std::ranges::max_element(importance, {}, [](int value) { return value & (HoldsBack | HasInput); });
    *chief += (*chief & HoldsBack) != 0 ? ChiefBlocker : 0;
    return chooseRows(importance.size(), rows, [&](std::uint32_t subtask) { return importance[subtask]; }, page);
}

QString foldedStandings(const Moment& moment, const std::vector<std::uint32_t>& shown) {
    std::map<Standing, int> counts;
    for (std::uint32_t subtask = 0; subtask < moment.state.subtasks.size(); ++subtask) {
        if (!std::ranges::binary_search(shown, subtask)) {
            ++counts[moment.standingOfSubtask(subtask)];
        }
    }
    QStringList parts;
    for (const auto& [standing, count] : counts) {
        parts.insert(standing == Standing::HoldingBack ? 0 : parts.size(),
                     Text::tr("%1: %2").arg(standingName(standing), groupedNumber(count)));
    }
    return parts.join(" · ");
}

} // namespace tideline
