#include "ui/views/history/history_picture.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "ui/views/history/history_plot.h"
#include "ui/views/legend.h"
#include "ui/views/timeline/lane_watermarks.h"

namespace tideline {
namespace {

constexpr qreal kTitleHeight = 26;
constexpr qreal kAxisHeight = 44;

std::vector<LegendEntry> legendOf(const Scene& scene) {
    const Moment& moment = *scene.moment;
    std::vector<LegendEntry> entries = recordLegend(scene);
    const bool hasSeveral = moment.state.subtasks.size() > 1;
    entries.push_back(legendLine(hasSeveral ? Text::tr("minimum") : Text::tr("watermark"), {scene.theme.watermark, 4},
                                 Qt::Horizontal));
    if (hasSeveral) {
        entries.push_back(legendLine(Text::tr("a subtask's watermark"), {scene.theme.muted, 1.5}, Qt::Horizontal));
    }
    if (moment.settings().hasWindow()) {
        entries.push_back(legendFor(WindowPhase::Open));
        entries.push_back(legendFor(WindowPhase::Purged));
        entries.push_back(
            {Text::tr("firing"), [](Canvas& canvas, QPointF centre) { drawFiringMark(canvas, centre, 6); }});
    }
    return entries;
}

} // namespace

void HistoryPicture::paint(Canvas& canvas, const QRectF& area, const Scene& scene, bool withKey) {
    const Moment& moment = *scene.moment;
    const Theme& theme = canvas.theme();
    const std::vector<LegendEntry> legend = legendOf(scene);
    const qreal legendHeight = withKey ? legendRows(canvas, legend, area.width()) * kLegendRowHeight : 0;
    QRectF plot = area.adjusted(0, kTitleHeight, -12, -kAxisHeight - legendHeight);
    const TimeScale y(scene.axes.eventTime, plot.bottom(), plot.top());
    const AxisLabels left = verticalLabels(y, moment.time);
    qreal widest = 30;
    for (const AxisLabel& label : left) {
        widest = std::max(widest, canvas.width(label.text));
    }
    plot.setLeft(area.left() + widest + 14);
    const TimeScale x(scene.axes.clock, plot.left(), plot.right());

    frame_.paint(canvas, plot, horizontalLabels(canvas, x, TimeFormat(), area), left);
    zoomArea_ = {canvas.painter().worldTransform().mapRect(plot), &Axes::clock, &Axes::eventTime};
    const QRectF title =
        canvas.text({area.left(), area.top() + 9}, Qt::AlignLeft,
                    {(moment.time.showsClockTimes() ? Text::tr("Event time") + " (" + moment.time.zoneName() + ")"
                                                    : Text::tr("Event time (ms)")) +
                         " ↑",
                     theme.muted});
    canvas.reserve(title);
    canvas.text({plot.right(), plot.bottom() + kAxisHeight - 11}, Qt::AlignRight,
                {Text::tr("Processing time (ms)") + " →", theme.muted});

    const HistoryPlot layers{scene, plot, x, y, animatedX(scene, x, moment.before.at.clock, moment.state.at.clock)};
    layers.paintWindows(canvas);
    canvas.line({layers.now, plot.top() - 4}, {layers.now, plot.bottom()}, {theme.ink, 1, Qt::DashLine});
    const Label now{Text::tr("%1 on the clock").arg(clockText(moment.state.at.clock)), theme.ink};
    const qreal width = canvas.width(now);
    canvas.place(now, area.top() + 11, {layers.now - width / 2, area.right() - width, title.right() + 16}, area);
    layers.paintWatermarks(canvas);
    layers.paintRecords(canvas);
    if (withKey) {
        drawLegend(canvas, legend, {area.left(), area.bottom() - legendHeight, area.width(), legendHeight});
    }
}

} // namespace tideline
