#include "ui/views/pipeline/job_graph.h"

#include "core/base/text.h"
#include "ui/views/folding.h"

namespace tideline {
namespace {

constexpr qreal kLeastPitch = 46;
constexpr qreal kRoomiestPitch = 124;
constexpr std::size_t kMostRows = 10;
constexpr std::size_t kRowsWhenFolded = 6;

std::vector<Stage> stagesOf(const Trace& trace) {
    const Settings& settings = trace.settings();
    const bool inSource = settings.watermarksInSource();
    const bool dealt = settings.rebalancesAfterSource();
    const auto parallelism = static_cast<std::size_t>(settings.parallelism());
    const QString source = Text::tr("Source");
    const QString watermarks = Text::tr("watermarks");
    const QString process = Text::tr("Process");

    QStringList chain = {inSource ? Text::tr("Source with watermarks") : source};
    if (trace.scenario.hasTopicWith(TopicRole::Filtered)) {
        chain += Text::tr("filter");
    }
    if (!inSource && !dealt) {
        chain += watermarks;
    }
    std::vector<Stage> stages = {
        {Stage::Kind::Partitions, {Text::tr("Partitions")}, {}, trace.topology.partitions.size()},
        {Stage::Kind::Source,
         {chain.join(" → "), chain.join("→"), chain.front(), source},
         {},
         static_cast<std::size_t>(settings.sourceParallelism()),
         inSource || !dealt},
    };
    if (dealt) {
        stages.push_back({Stage::Kind::Assigners,
                          {inSource ? process : Text::tr("Watermarks")},
                          "rebalance",
                          parallelism,
                          !inSource});
    }
    if (settings.rebalance() == Rebalance::AfterWatermarks) {
        stages.push_back({Stage::Kind::Process, {process}, "rebalance", parallelism});
    }
    if (settings.hasWindow()) {
        stages.push_back({Stage::Kind::Windows,
                          {Text::tr("Windows")},
                          "keyBy",
                          static_cast<std::size_t>(settings.windowParallelism())});
    }
    stages.push_back({Stage::Kind::Outputs, {Text::tr("Output")}, {}, settings.hasEventTimeWindow() ? 2U : 1U});
    return stages;
}

std::vector<std::uint32_t> chooseBoxes(const Scene& scene, const Stage& stage, std::size_t rows) {
    const Trace& trace = *scene.moment->trace;
    if (stage.makesWatermarks) {
        return chooseSubtasks(scene, rows);
    }
    std::vector<int> importance(stage.count);
    if (stage.kind == Stage::Kind::Windows) {
        for (const std::uint16_t owner :
             std::span(trace.topology.windowSubtaskOf)
                 .first(std::min<std::size_t>(trace.topology.windowSubtaskOf.size(), 1000))) {
            importance[owner] = 1;
        }
        if (scene.selected.kind == Subject::Kind::Receiver && scene.selected.index < stage.count) {
            importance[scene.selected.index] = 3;
        }
    }
    for (std::size_t subtask = 0; stage.kind == Stage::Kind::Source && subtask < stage.count; ++subtask) {
        importance[subtask] = trace.topology.partitionsOf[subtask].empty() ? 0 : 1;
    }
    const Position latest = scene.moment->state.at.position();
    for (const Position position : {latest, scene.selectedPosition()}) {
        if (const auto stop = stopOf(trace, position, stage)) {
            importance[*stop] += 2;
        }
    }
    return chooseRows(stage.count, rows, [&](std::uint32_t index) { return importance[index]; });
}

/// Partitions are chosen to go with the source subtasks on show, and stand in their order so that no edges cross.
std::vector<std::uint32_t> choosePartitions(const Scene& scene, const Stage& sources, std::size_t rows) {
    const std::vector<Partition>& partitions = scene.moment->trace->topology.partitions;
    std::vector<bool> isShown(sources.count);
    for (const std::uint32_t subtask : sources.shown) {
        isShown[subtask] = true;
    }
    std::vector<std::uint32_t> chosen = chooseRows(partitions.size(), rows, [&](PartitionId id) {
        return 2 * partitionImportance(scene, id) + (isShown[partitions[id].sourceSubtask] ? 1 : 0);
    });
    std::ranges::stable_sort(chosen, {}, [&](PartitionId id) {
        return std::tuple(partitions[id].role == TopicRole::Separate, !isShown[partitions[id].sourceSubtask],
                          partitions[id].sourceSubtask);
    });
    return chosen;
}

} // namespace

const QRectF& Stage::boxOf(std::uint32_t index) const {
    return boxes[std::min<std::size_t>(std::ranges::find(shown, index) - shown.begin(), boxes.size() - 1)];
}

std::optional<std::uint32_t> stopOf(const Trace& trace, Position position, const Stage& stage) {
    if (position == kNoPosition) {
        return std::nullopt;
    }
    const Passage& passage = trace.passages[position];
    if (stage.kind == Stage::Kind::Partitions) {
        return trace.schedule->partition[position];
    }
    if (stage.kind == Stage::Kind::Source) {
        return trace.partitionAt(position).sourceSubtask;
    }
    if (passage.verdict == Verdict::Filtered) {
        return std::nullopt;
    }
    switch (stage.kind) {
    case Stage::Kind::Assigners: return passage.dealt;
    case Stage::Kind::Process: return passage.process;
    case Stage::Kind::Windows: return trace.topology.windowSubtaskOf[trace.key(position)];
    default: break;
    }
    if (passage.verdict == Verdict::Late) {
        return Stage::LateRecords;
    }
    return trace.settings().hasWindow() ? std::nullopt : std::optional(Stage::Results);
}

std::vector<Stage> layOutJob(const Scene& scene, const QRectF& area) {
    std::vector<Stage> stages = stagesOf(*scene.moment->trace);
    const std::size_t rows =
        std::clamp<std::size_t>(static_cast<std::size_t>(std::max(area.height(), 0.0) / kLeastPitch), 2, kMostRows);

    // Widths as shares: boxes of subtasks need the most, and a shuffle more room than a straight edge.
    const auto boxShare = [](const Stage& stage) {
        return stage.kind == Stage::Kind::Partitions ? 0.85 : stage.kind == Stage::Kind::Outputs ? 0.72 : 1.0;
    };
    const auto gapShare = [](const Stage& stage) {
        return stage.kind == Stage::Kind::Partitions ? 0 : stage.shuffle.isEmpty() ? 0.24 : 0.5;
    };
    qreal boxShares = 0;
    qreal gapShares = 0;
    for (const Stage& stage : stages) {
        boxShares += boxShare(stage);
        gapShares += gapShare(stage);
    }
    const qreal unit = std::min(190.0, std::max(area.width() / (boxShares + gapShares),
                                                std::min(104.0, area.width() / (boxShares + gapShares / 3))));
    const qreal gapUnit = (area.width() - unit * boxShares) / gapShares;

    // Where most must fold anyway, a few boxes say as much as many.
    const auto rowsFor = [rows](const Stage& stage) {
        return stage.count > rows ? std::min(rows, kRowsWhenFolded) : rows;
    };
    for (Stage& stage : std::span(stages).subspan(1)) {
        stage.shown = chooseBoxes(scene, stage, rowsFor(stage));
    }
    stages[0].shown = choosePartitions(scene, stages[1], rowsFor(stages[0]));

    qreal left = area.left();
    for (Stage& stage : stages) {
        const std::size_t boxes = stage.shown.size() + (stage.shown.size() < stage.count ? 1 : 0);
        const qreal pitch = std::min(kRoomiestPitch, area.height() / static_cast<qreal>(boxes));
        const bool isSlight = stage.kind == Stage::Kind::Partitions || stage.kind == Stage::Kind::Outputs;
        const qreal height = std::min(pitch - 6, std::max(48.0, pitch / 2) - (isSlight ? 6 : 0));
        const qreal top = area.center().y() - pitch * static_cast<qreal>(boxes) / 2 + (pitch - height) / 2;
        left += gapUnit * gapShare(stage);
        for (std::size_t row = 0; row < boxes; ++row) {
            stage.boxes.emplace_back(left, top + pitch * static_cast<qreal>(row), unit * boxShare(stage), height);
        }
        left += unit * boxShare(stage);
    }
    return stages;
}

QSizeF ampleSizeOfJob(const Trace& trace) {
    constexpr QSizeF kEachBox(196, 64);
    const std::vector<Stage> stages = stagesOf(trace);
    const std::size_t rows = std::min(std::ranges::max(stages, {}, &Stage::count).count, kMostRows);
    return {kEachBox.width() * static_cast<qreal>(stages.size()), kEachBox.height() * static_cast<qreal>(rows)};
}

QPainterPath edgeBetween(const QRectF& from, const QRectF& to) {
    const QPointF start(from.right(), from.center().y());
    const QPointF end(to.left(), to.center().y());
    const qreal middle = (start.x() + end.x()) / 2;
    QPainterPath path(start);
    path.cubicTo({middle, start.y()}, {middle, end.y()}, end);
    return path;
}

} // namespace tideline
