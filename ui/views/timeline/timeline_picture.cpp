#include "ui/views/timeline/timeline_picture.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "core/wording/numbers.h"
#include "ui/views/legend.h"
#include "ui/views/timeline/arrival_queue.h"
#include "ui/views/timeline/lane_records.h"
#include "ui/views/timeline/lane_watermarks.h"
#include "ui/views/timeline/lane_windows.h"

namespace tideline {
namespace {

constexpr qreal kGutterWidth = 108;
constexpr qreal kQueueHeight = 30;
constexpr qreal kAxisHeight = 24;
constexpr qreal kHeightForQueue = 330;

std::vector<LegendEntry> legendOf(const Scene& scene) {
    const Moment& moment = *scene.moment;
    const Settings& settings = moment.settings();
    std::vector<LegendEntry> entries = recordLegend(scene);
    entries.push_back(legendLine(Text::tr("watermark"), {scene.theme.watermark, 3}, Qt::Vertical));
    if (settings.lateness() > 0) {
        entries.push_back({Text::tr("kept until"), [](Canvas& canvas, QPointF centre) {
                               canvas.line(centre - QPointF(8, 0), centre + QPointF(7, 0), {canvas.theme().fired, 2});
                               canvas.line(centre + QPointF(7, -4), centre + QPointF(7, 4), {canvas.theme().fired, 2});
                           }});
    }
    if (settings.windowKind() == WindowKind::Session &&
        std::ranges::any_of(moment.trace->windows, [&](const Window& window) {
            return window.mergedInto != kNoWindow && window.closed <= moment.step();
        })) {
        entries.push_back(legendFor(WindowPhase::MergedAway));
    }
    return entries;
}

QString minimumText(const Moment& moment) {
    const Progress& minimum = moment.state.minimum;
    const QString value = moment.time.watermark(minimum.watermark);
    if (minimum.idle) {
        return Text::tr("all idle · %1").arg(value);
    }
    const auto counted = std::ranges::count_if(moment.state.subtasks, [&](const Progress& subtask) {
        return !subtask.idle && subtask.watermark >= minimum.watermark;
    });
    if (counted > 1) {
        return Text::tr("min of %1 = %2").arg(groupedNumber(counted), value);
    }
    return minimum.watermark == kNoWatermark || minimum.watermark == kEndOfInput ? value
                                                                                 : Text::tr("watermark %1").arg(value);
}

} // namespace

void TimelinePicture::paint(Canvas& canvas, const QRectF& area, const Scene& scene, bool withKey) {
    const Moment& moment = *scene.moment;
    const std::vector<LegendEntry> legend = legendOf(scene);
    const qreal legendHeight = withKey ? legendRows(canvas, legend, area.width()) * kLegendRowHeight + 2 : 0;
    const bool showsQueue = area.height() >= kHeightForQueue;
    const QRectF plot = area.adjusted(kGutterWidth, showsQueue ? kQueueHeight : 0, -6, -kAxisHeight - legendHeight);

    moment_ = scene.moment;
    lanes_ = layOutLanes(scene, plot, moment.settings().hasProcessingTimeWindow() ? kAxisHeight : 0);
    scale_ = TimeScale(scene.axes.eventTime, plot.left(), plot.right());
    fromDevice_ = canvas.painter().worldTransform().inverted();
    const TimeScale windowScale =
        moment.settings().hasProcessingTimeWindow() ? TimeScale(scene.axes.clock, plot.left(), plot.right()) : scale_;

    paintAxes(canvas, area, scene, windowScale);
    const QPointF entrance =
        showsQueue
            ? paintQueue(canvas, {area.left(), lanes_.sourceArea.top() - kQueueHeight, area.width(), kQueueHeight},
                         kGutterWidth, scene)
            : plot.topLeft();
    const LaneWatermarks watermarks(scene, lanes_, scale_);
    LaneRecords records(scene, lanes_, scale_);
    watermarks.paintLanes(canvas);
    paintWindows(canvas, area.left(), scene, windowScale);
    records.paintMarks(canvas, entrance);
    watermarks.paintLabels(canvas, area.left());
    records.paintLabels(canvas);
    if (withKey) {
        drawLegend(canvas, legend,
                   {area.left(), lanes_.keyArea.bottom() + kAxisHeight + 2, area.width(), legendHeight});
    }
}

std::optional<QSizeF> TimelinePicture::ampleSize(const Scene& scene) const {
    constexpr std::size_t kFewRecords = 20;
    constexpr qreal kWidth = 560;
    constexpr qreal kWidthWithWindows = 680;
    const Settings& settings = scene.moment->settings();
    if (scene.moment->trace->records().size() > kFewRecords) {
        return std::nullopt;
    }
    const qreal axes = (settings.hasProcessingTimeWindow() ? 2 : 1) * kAxisHeight;
    return QSizeF(settings.hasWindow() ? kWidthWithWindows : kWidth,
                  std::max(kHeightForQueue + 1, kQueueHeight + ampleHeightOfLanes(scene) + axes + kLegendRowHeight));
}

void TimelinePicture::paintAxes(Canvas& canvas, const QRectF& area, const Scene& scene, const TimeScale& windowScale) {
    const Moment& moment = *scene.moment;
    zoomAreas_.clear();
    const auto paintAxis = [&](ChartFrame& frame, const QRectF& plot, const TimeScale& scale, const TimeFormat& format,
                               TimeRange Axes::* range, const QStringList& titles) {
        const QRectF title = canvas.text({area.left(), plot.bottom() + kAxisHeight / 2 + 2}, Qt::AlignLeft,
                                         {canvas.firstThatFits(titles, kGutterWidth + 40), canvas.theme().muted});
        frame.paint(canvas, plot, horizontalLabels(canvas, scale, format, area.adjusted(title.width() + 8, 0, 6, 0)));
        zoomAreas_.push_back({canvas.painter().worldTransform().mapRect(plot), range});
    };
    const QRectF windows(lanes_.minimumRow.topLeft(), lanes_.keyArea.bottomRight());
    const QString eventTime = Text::tr("Event time");
    const QStringList titles = {moment.time.showsClockTimes() ? eventTime + " (" + moment.time.zoneName() + ")"
                                                              : Text::tr("Event time (ms)"),
                                moment.time.zoneName()};
    const QRectF events = moment.settings().hasProcessingTimeWindow()
                              ? lanes_.sourceArea
                              : QRectF(lanes_.sourceArea.topLeft(), windows.bottomRight());
    paintAxis(eventFrame_, events, scale_, moment.time, &Axes::eventTime, titles);
    if (moment.settings().hasProcessingTimeWindow()) {
        paintAxis(clockFrame_, windows, windowScale, TimeFormat(), &Axes::clock, {Text::tr("Clock (ms)")});
    }
}

void TimelinePicture::paintWindows(Canvas& canvas, qreal gutterLeft, const Scene& scene,
                                   const TimeScale& windowScale) const {
    const Moment& moment = *scene.moment;
    const Theme& theme = canvas.theme();
    const QRectF& row = lanes_.minimumRow;
    if (row.height() == 0) {
        return;
    }
    const bool onClock = moment.settings().hasProcessingTimeWindow();
    const qreal x =
        onClock ? animatedX(scene, windowScale, moment.before.at.clock, moment.state.at.clock)
                : animatedX(scene, windowScale, moment.before.minimum.watermark, moment.state.minimum.watermark);
    const bool isStuck = moment.state.minimum.watermark == kNoWatermark && moment.leading != kNoWatermark;
    const QColor colour = onClock                     ? theme.ink
                          : moment.state.minimum.idle ? theme.muted
                          : isStuck                   ? theme.blocker
                                                      : theme.watermark;
    canvas.fill({gutterLeft, row.top() + 1, row.right() - gutterLeft, 1}, theme.rule);
    canvas.fill({row.topLeft() + QPointF(0, 4), QPointF(x, lanes_.keyArea.bottom())},
                withAlpha(onClock ? theme.rule : theme.watermarkTint, 0.5));
    canvas.text({gutterLeft, row.center().y() + 2}, Qt::AlignLeft,
                {moment.settings().hasWindow() ? Text::tr("Windows") : Text::tr("After a shuffle"), theme.muted});

    LaneWindows windows(scene, lanes_, windowScale);
    windows.paintBoxes(canvas, gutterLeft);
    canvas.line({x, row.top() + 4}, {x, lanes_.keyArea.bottom()}, {colour, 4});
    windows.paintLabels(canvas, x);

    const Label label{onClock ? Text::tr("%1 on the clock").arg(clockText(moment.state.at.clock)) : minimumText(moment),
                      theme.paper, TextStyle::SmallBold};
    const qreal half = std::min(canvas.pillWidth(label), row.width()) / 2;
    const QRectF pill = canvas.pill(
        {std::clamp(x, row.left() + half - 2, row.right() - half + 2), row.center().y() + 1}, label, colour);
    canvas.addHit(pill, {onClock ? Subject::Kind::None : Subject::Kind::Minimum});
}

std::optional<Place> TimelinePicture::placeAt(QPointF devicePoint) const {
    if (!moment_) {
        return std::nullopt; // too small to have been drawn
    }
    const QPointF point = fromDevice_.map(devicePoint);
    const auto holdsPoint = [&](const Lane& lane) { return lane.area.adjusted(0, -2, 0, 2).contains(point); };
    // A round time, as fine as the eye can place it.
    const Millis grain = MarkTexts(moment_->trace->records()).inSeconds() && scale_.pixelsPerMilli() < 0.1
                             ? 1000
                             : scale_.roundSpacing(2, moment_->time.showsClockTimes());
    const Millis exact = scale_.timeAt(point.x()) + grain / 2;
    Place place{exact - floorMod(exact, grain)};
    if (const auto lane = std::ranges::find_if(lanes_.sources, holdsPoint); lane != lanes_.sources.end()) {
        if (lane->kind == Lane::Kind::Partition) {
            place.partitions = {lane->index};
        } else if (lane->kind == Lane::Kind::Subtask && moment_->subtasksReadPartitions()) {
            place.partitions = moment_->trace->topology.partitionsOf[lane->index];
        }
        return place;
    }
    if (const auto lane = std::ranges::find_if(lanes_.keys, holdsPoint);
        lane != lanes_.keys.end() && !moment_->settings().hasProcessingTimeWindow()) {
        place.key = lane->kind == Lane::Kind::Key ? std::optional(lane->index) : std::nullopt;
        return place;
    }
    return std::nullopt;
}

} // namespace tideline
