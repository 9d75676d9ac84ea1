#include "ui/views/timeline/lanes.h"

#include "ui/views/folding.h"

#include <map>

namespace tideline {
namespace {

constexpr qreal kMinimumRowHeight = 32;
constexpr qreal kLeastLane = 32;
constexpr qreal kRoomyLane = 48;
constexpr qreal kTallestLane = 112;
constexpr qreal kWindowRow = 24;
constexpr int kMostWindowRows = 6;
constexpr qreal kLaneGap = 4;

std::size_t rowsIn(qreal height, qreal each) {
    constexpr qreal kMostLanes = 200; // so that a lane's number fits a byte
    return static_cast<std::size_t>(std::clamp(height / each, 1.0, kMostLanes));
}

/// Gives a subtask's partitions lanes of their own, as far as `spare` lanes go.
std::vector<Lane> partitionLanes(const Scene& scene, std::uint32_t subtask, std::size_t spare) {
    const std::vector<PartitionId>& own = scene.moment->trace->topology.partitionsOf[subtask];
    std::vector<Lane> lanes;
    if (own.size() < 2 || spare < 2) {
        return lanes;
    }
    for (const std::uint32_t slot :
         chooseRows(own.size(), spare, [&](std::uint32_t i) { return partitionImportance(scene, own[i]); })) {
        lanes.push_back({Lane::Kind::Partition, own[slot]});
    }
    if (lanes.size() < own.size()) {
        lanes.push_back({Lane::Kind::OtherPartitions, subtask, static_cast<std::uint32_t>(own.size() - lanes.size())});
    }
    return lanes;
}

/// Subtasks without a partition all look alike, so past a few they fold even where there is room.
std::size_t subtaskRowsWanted(const Scene& scene) {
    constexpr std::size_t kMostUnassigned = 3;
    const Moment& moment = *scene.moment;
    const std::size_t count = moment.state.subtasks.size();
    if (!moment.subtasksReadPartitions() || scene.subtaskPage) {
        return count;
    }
    const auto unassigned = static_cast<std::size_t>(
        std::ranges::count_if(moment.trace->topology.partitionsOf, [](const auto& own) { return own.empty(); }));
    return unassigned > kMostUnassigned ? count - unassigned + 2 : count;
}

qreal roomySources(const Scene& scene) {
    const std::size_t partitions =
        scene.moment->settings().watermarksInSource() ? scene.moment->state.partitions.size() : 0;
    return static_cast<qreal>(subtaskRowsWanted(scene)) * kRoomyLane + static_cast<qreal>(partitions) * kLeastLane;
}

int windowRowsOf(const Settings& settings) {
    if (settings.windowKind() != WindowKind::Sliding) {
        return 1;
    }
    const Millis overlapping = (settings[Field::Size] + settings[Field::Slide] - 1) / settings[Field::Slide];
    return static_cast<int>(std::min<Millis>(overlapping, kMostWindowRows + 1));
}

qreal roomyKeyLane(int windowRows) {
    return windowRows > kMostWindowRows ? kRoomyLane : std::max(kRoomyLane + 4, windowRows * kWindowRow + kLaneGap);
}

void chooseSources(const Scene& scene, qreal height, Lanes& lanes) {
    const Moment& moment = *scene.moment;
    const bool hasFilteredLane =
        !moment.subtasksReadPartitions() && moment.trace->scenario.hasTopicWith(TopicRole::Filtered);
    const std::size_t wanted = subtaskRowsWanted(scene);
    const std::size_t extra = hasFilteredLane ? 1 : 0;
    // Lanes are squeezed if that shows them all; otherwise a few roomy ones read better.
    const bool hasPartitionLanes =
        moment.settings().watermarksInSource() &&
        std::ranges::any_of(moment.trace->topology.partitionsOf, [](const auto& own) { return own.size() > 1; });
    const bool squeezes = wanted + extra <= rowsIn(height, kLeastLane) || scene.subtaskPage ||
                          height < 4 * kRoomyLane || hasPartitionLanes;
    const std::size_t rows = std::max<std::size_t>(rowsIn(height, squeezes ? kLeastLane : kRoomyLane) - extra, 2);
    const bool leavesRoom = wanted > rows && hasPartitionLanes && !scene.subtaskPage;
    lanes.subtasksShown = chooseSubtasks(
        scene, std::min(leavesRoom ? std::max<std::size_t>(3, 1 + rows / 3) : rows, std::min(rows, wanted)),
        scene.subtaskPage);
    const std::size_t folded = moment.state.subtasks.size() - lanes.subtasksShown.size();
    std::size_t spare = rows - lanes.subtasksShown.size() - (folded > 0 ? 1 : 0);

    std::vector<std::uint32_t> byImportance = lanes.subtasksShown;
    std::ranges::stable_sort(byImportance, std::greater(), [&](std::uint32_t subtask) {
        return std::pair(moment.standingOfSubtask(subtask) == Standing::HoldingBack, subtaskImportance(scene, subtask));
    });
    std::map<std::uint32_t, std::vector<Lane>> opened;
    for (const std::uint32_t subtask :
         moment.settings().watermarksInSource() ? byImportance : std::vector<std::uint32_t>()) {
        opened[subtask] = partitionLanes(scene, subtask, spare);
        spare -= opened[subtask].size();
    }
    for (const std::uint32_t subtask : lanes.subtasksShown) {
        lanes.sources.push_back({Lane::Kind::Subtask, subtask, 0, !opened[subtask].empty()});
        lanes.sources.insert(lanes.sources.end(), opened[subtask].begin(), opened[subtask].end());
    }
    if (folded > 0) {
        lanes.sources.push_back({Lane::Kind::OtherSubtasks, 0, static_cast<std::uint32_t>(folded)});
    }
    if (hasFilteredLane) {
        lanes.sources.push_back({Lane::Kind::Filtered});
    }
}

void chooseKeys(const Scene& scene, std::size_t rows, Lanes& lanes) {
    const Moment& moment = *scene.moment;
    const Trace& trace = *moment.trace;
    const auto keyAt = [&](Position position) {
        return position == kNoPosition ? std::nullopt : std::optional(trace.key(position));
    };
    const auto firings = during(trace.firings, moment.step());
    const std::optional<KeyId> current =
        firings.empty() ? keyAt(moment.arriving()) : trace.windows[firings.front().window].key;
    std::optional<KeyId> selected = keyAt(scene.selectedPosition());
    if (scene.selected.kind == Subject::Kind::Key) {
        selected = scene.selected.index;
    } else if (scene.selected.kind == Subject::Kind::Window && scene.selected.index < trace.windows.size()) {
        selected = trace.windows[scene.selected.index].key;
    }
    const std::size_t count = trace.records().keys.distinct.size();
    lanes.keysShown = chooseRows(
        count, rows, [&](KeyId key) { return (key == selected ? 2 : 0) + (key == current ? 1 : 0); }, scene.keyPage);
    for (const KeyId key : lanes.keysShown) {
        lanes.keys.push_back({Lane::Kind::Key, key});
    }
    if (count > lanes.keysShown.size()) {
        lanes.keys.push_back({Lane::Kind::OtherKeys, 0, static_cast<std::uint32_t>(count - lanes.keysShown.size())});
    }
}

/// A folded band of keys, which comes last, needs no more than one row and leaves the rest of its share to the others.
QRectF stack(std::vector<Lane>& lanes, const QRectF& plot, qreal top, qreal each) {
    const QRectF whole(plot.left(), top, plot.width(), static_cast<qreal>(lanes.size()) * each);
    if (lanes.size() > 1 && lanes.back().kind == Lane::Kind::OtherKeys && each > kLeastLane) {
        each = (whole.height() - kLeastLane) / static_cast<qreal>(lanes.size() - 1);
    }
    for (Lane& lane : lanes) {
        lane.area = {plot.left(), top + kLaneGap / 2, plot.width(), std::min(each, whole.bottom() - top) - kLaneGap};
        top += each;
    }
    return whole;
}

} // namespace

Lanes layOutLanes(const Scene& scene, const QRectF& plot, qreal between) {
    const Settings& settings = scene.moment->settings();
    Lanes lanes;
    const bool showsMinimum = settings.hasWindow() || scene.moment->state.subtasks.size() > 1;
    const qreal minimumRow = showsMinimum ? kMinimumRowHeight : 0;
    const qreal height = plot.height() - minimumRow - between;

    qreal keyLane = 0;
    if (settings.hasWindow()) {
        lanes.windowRows = windowRowsOf(settings);
        const qreal roomy = roomyKeyLane(lanes.windowRows);
        const qreal share = std::max(height * 0.38, height - roomySources(scene));
        chooseKeys(scene, std::max<std::size_t>(rowsIn(share, roomy * 0.8), 2), lanes);
        keyLane = std::min(roomy, share / static_cast<qreal>(std::max<std::size_t>(lanes.keys.size(), 1)));
    }
    const auto keyCount = static_cast<qreal>(lanes.keys.size());
    chooseSources(scene, height - keyLane * keyCount, lanes);

    // What is left over goes to all lanes alike.
    const auto sourceCount = static_cast<qreal>(lanes.sources.size());
    qreal sourceLane = std::min(kRoomyLane + 8, (height - keyLane * keyCount) / sourceCount);
    const qreal keyWeight = lanes.windowRows > kMostWindowRows ? 1 : (lanes.windowRows + 1) / 2.0;
    const qreal growth =
        std::min((height - keyLane * keyCount - sourceLane * sourceCount) / (sourceCount + keyCount * keyWeight),
                 kTallestLane - kRoomyLane);
    sourceLane += growth;
    keyLane += growth * keyWeight;
    const qreal unused = height - keyLane * keyCount - sourceLane * sourceCount;
    lanes.sourceArea = stack(lanes.sources, plot, plot.top() + unused / 3, sourceLane);
    lanes.minimumRow = {plot.left(), lanes.sourceArea.bottom() + between, plot.width(), minimumRow};
    lanes.keyArea = stack(lanes.keys, plot, lanes.minimumRow.bottom(), keyLane);
    return lanes;
}

qreal ampleHeightOfLanes(const Scene& scene) {
    constexpr qreal kEase = 1.15;
    const Trace& trace = *scene.moment->trace;
    const std::size_t keys = trace.settings().hasWindow() ? trace.records().keys.distinct.size() : 0;
    const qreal filtered = trace.scenario.hasTopicWith(TopicRole::Filtered) ? kRoomyLane : 0;
    return kMinimumRowHeight + kEase * (roomySources(scene) + filtered +
                                        static_cast<qreal>(keys) * roomyKeyLane(windowRowsOf(trace.settings())));
}

} // namespace tideline
