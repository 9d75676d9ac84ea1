#include "ui/views/pipeline/pipeline_picture.h"

#include "core/base/text.h"
#include "ui/views/legend.h"
#include "ui/views/marks.h"
#include "ui/views/pipeline/inputs_card.h"
#include "ui/views/pipeline/stage_boxes.h"
#include "ui/views/pipeline/traffic.h"

namespace tideline {
namespace {

constexpr qreal kHeadingHeight = 22;
constexpr qreal kHeightForKey = 260;
constexpr std::size_t kMostThickEdges = 16;

void paintHeadings(Canvas& canvas, const std::vector<Stage>& stages, const QRectF& area) {
    qreal y = area.bottom();
    for (const Stage& stage : stages) {
        y = std::min(y, stage.boxes.front().top() - kHeadingHeight / 2 - 3);
    }
    for (const Stage& stage : stages) {
        const QRectF& box = stage.boxes.front();
        const Label title{canvas.firstThatFits(stage.titles, box.width() + 44), canvas.theme().muted,
                          TextStyle::SmallBold};
        canvas.place(title, y, {box.center().x() - canvas.width(title) / 2}, area);
    }
    for (std::size_t next = 1; next < stages.size(); ++next) {
        const Label shuffle{stages[next].shuffle, canvas.theme().muted};
        const qreal middle = (stages[next - 1].boxes.front().right() + stages[next].boxes.front().left()) / 2;
        canvas.place(shuffle, y, {middle - canvas.width(shuffle) / 2}, area);
    }
}

void paintEdges(Canvas& canvas, const Scene& scene, const std::vector<Stage>& stages) {
    const Moment& moment = *scene.moment;
    std::vector<QPainterPath> amber;
    const auto add = [&](const QRectF& from, const QRectF& to, bool holdsMinimum) {
        if (holdsMinimum) {
            amber.push_back(edgeBetween(from, to));
        } else {
            canvas.path(edgeBetween(from, to), {withAlpha(canvas.theme().faint, 0.75), 0}); // a hairline is far quicker
        }
    };
    const Stage& partitions = stages.front();
    for (const PartitionId id : partitions.shown) {
        if (const Partition& partition = moment.trace->topology.partitions[id]; partition.role != TopicRole::Separate) {
            add(partitions.boxOf(id), stages[1].boxOf(partition.sourceSubtask), moment.partitionHoldsBack(id));
        }
    }
    if (partitions.isFolded()) {
        add(partitions.boxes.back(), stages[1].boxes.back(), false);
    }
    for (std::size_t next = 2; next < stages.size(); ++next) {
        const Stage& senders = stages[next - 1];
        for (std::size_t row = 0; row < senders.boxes.size(); ++row) {
            const bool holdsBack = senders.makesWatermarks && row < senders.shown.size() &&
                                   stages[next].kind != Stage::Kind::Outputs &&
                                   moment.standingOfSubtask(senders.shown[row]) == Standing::HoldingBack;
            for (const QRectF& to : stages[next].boxes) {
                add(senders.boxes[row], to, holdsBack);
            }
        }
    }
    for (const QPainterPath& edge : amber) {
        canvas.path(edge, {canvas.theme().blocker, amber.size() > kMostThickEdges ? 0 : 2.4});
    }
}

} // namespace

void PipelinePicture::paint(Canvas& canvas, const QRectF& area, const Scene& scene, bool withKey) {
    QRectF graph = area.adjusted(2, kHeadingHeight, -2, 0);
    if (withKey && area.height() >= kHeightForKey) {
        const std::vector<LegendEntry> legend = {
            {Text::tr("record"), legendFor(Verdict::InOrder).draw},
            legendLine(Text::tr("watermark"), {scene.theme.watermark, 4}, Qt::Vertical),
            {Text::tr("result"), [](Canvas& on, QPointF centre) { drawFiringMark(on, centre, 6); }},
            legendLine(Text::tr("holds the minimum back"), {scene.theme.blocker, 2.4}, Qt::Horizontal),
        };
        graph.setBottom(area.bottom() - legendRows(canvas, legend, area.width()) * kLegendRowHeight - 4);
        drawLegend(canvas, legend, {QPointF(area.left(), graph.bottom() + 4), area.bottomRight()});
    }
    const std::vector<Stage> stages = layOutJob(scene, graph);
    const Traffic traffic(scene, stages);
    paintHeadings(canvas, stages, area);
    paintEdges(canvas, scene, stages);
    traffic.paintRoutes(canvas);
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        paintStage(canvas, scene, stages[stage], traffic.stateIn(stage));
    }
    traffic.paintTravellers(canvas);

    // Every receiver hears the same inputs, so the card stands at the first shuffle after the watermarks.
    const Stage& receivers = *std::next(std::ranges::find_if(stages, &Stage::makesWatermarks));
    if (scene.selected.kind == Subject::Kind::Receiver && receivers.kind != Stage::Kind::Outputs) {
        paintInputs(canvas, scene, area, receivers.boxOf(scene.selected.index));
    }
}

std::optional<QSizeF> PipelinePicture::ampleSize(const Scene& scene) const {
    const QSizeF job = ampleSizeOfJob(*scene.moment->trace);
    return QSizeF(job.width(), std::max(kHeightForKey + 1, job.height() + kHeadingHeight + kLegendRowHeight));
}

} // namespace tideline
