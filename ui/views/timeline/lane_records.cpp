#include "ui/views/timeline/lane_records.h"

#include "core/base/text.h"
#include "core/wording/numbers.h"

#include <QEasingCurve>

#include <cmath>

namespace tideline {
namespace {

using Column = LaneCensus::Column;

constexpr qreal kColumnWidth = LaneCensus::kColumnWidth;
constexpr qreal kDotRadius = 5.5;
constexpr qreal kTwoStoreyLane = 42;
constexpr qreal kLaneWithCellar = 88;

/// How many marks of a radius would overlap the one before them.
std::size_t collisions(const std::vector<qreal>& sortedXs, qreal radius) {
    std::size_t count = 0;
    for (std::size_t i = 1; i < sortedXs.size(); ++i) {
        count += sortedXs[i] - sortedXs[i - 1] < 2 * radius - 2 ? 1 : 0;
    }
    return count;
}

} // namespace

LaneRecords::LaneRecords(const Scene& scene, const Lanes& lanes, const TimeScale& scale)
    : scene_(scene), trace_(*scene.moment->trace), lanes_(lanes), scale_(scale), texts_(trace_.records()),
      arrived_(scene.moment->state.at.arrived), census_(scene, lanes, scale) {}

qreal LaneRecords::baseline(const QRectF& lane) {
    return lane.height() >= kTwoStoreyLane ? lane.center().y() + Canvas::kLineHeight / 2 - 0.5 : lane.center().y();
}

qreal LaneRecords::labelLine(const QRectF& lane) {
    constexpr qreal kClearOfRing = kFullMarkRadius + 5.5 + Canvas::kLineHeight / 2;
    return lane.height() >= kTwoStoreyLane
               ? std::max(baseline(lane) - kClearOfRing, lane.top() + Canvas::kLineHeight / 2)
               : baseline(lane);
}

void LaneRecords::paintMarks(Canvas& canvas, QPointF entrance) {
    for (std::size_t lane = 0; lane < lanes_.sources.size(); ++lane) {
        if (census_.isCrowded(lane)) {
            paintDensity(canvas, lane);
        } else {
            paintSingly(canvas, lane);
        }
        paintBeyondEdges(canvas, lane);
    }
    const Position selected = scene_.selectedPosition();
    if (selected != scene_.moment->arriving()) {
        paintSpecial(canvas, selected, entrance);
    }
    paintSpecial(canvas, scene_.moment->arriving(), entrance);
}

void LaneRecords::paintDensity(Canvas& canvas, std::size_t lane) const {
    const Theme& theme = canvas.theme();
    const QRectF& area = lanes_.sources[lane].area;
    const std::span columns = census_.columnsOf(lane).subspan(1, census_.columnsOf(lane).size() - 2);
    std::uint32_t most = 1;
    for (const Column& column : columns) {
        most = std::max(most, column.arrived + column.toCome);
    }
    const qreal y = baseline(area);
    const qreal tallest = std::min(area.height() - 8, 18.0);
    const auto bar = [&](qreal x, std::uint32_t count) {
        const qreal height = 3 + std::round((tallest - 3) * count / most);
        return QRectF(x, y - height / 2, kColumnWidth - 1, height);
    };
    QList<QRectF> arrived;
    QList<QRectF> toCome;
    std::vector<qreal> crosses;
    qreal x = area.left();
    for (const Column& column : columns) {
        if (column.toCome > 0) {
            toCome += bar(x, column.arrived + column.toCome);
        }
        if (column.arrived > 0) {
            arrived += bar(x, column.arrived);
        }
        if (column.late > 0 && (crosses.empty() || x - crosses.back() >= 3 * kColumnWidth)) {
            crosses.push_back(x);
        }
        x += kColumnWidth;
    }
    canvas.fill(toCome, theme.rule);
    canvas.fill(arrived, withAlpha(theme.keyColour(0), 0.75));
    for (const qreal cross : crosses) {
        canvas.fill({cross - 5, y - tallest / 2, 12, tallest}, theme.paper);
        drawCross(canvas, {cross + 1, y}, 4.5);
    }
    if (!toCome.isEmpty()) {
        canvas.markBusy(
            {toCome.front().left(), y - tallest / 2, toCome.back().right() - toCome.front().left(), tallest});
    }
    if (!arrived.isEmpty()) {
        canvas.reserve(
            {arrived.front().left(), y - tallest / 2, arrived.back().right() - arrived.front().left(), tallest});
    }
}

void LaneRecords::paintSingly(Canvas& canvas, std::size_t lane) {
    const QRectF& area = lanes_.sources[lane].area;
    std::vector<Position> few = census_.recordsIn(lane);
    std::ranges::stable_sort(few, {}, [this](Position position) { return trace_.timestamp(position); });
    std::vector<qreal> xs;
    bool hasTexts = false;
    for (const Position position : few) {
        xs.push_back(scale_(trace_.timestamp(position)));
        hasTexts = hasTexts || !texts_(trace_.timestamp(position)).isEmpty();
    }
    const qreal full = hasTexts ? kFullMarkRadius : 7;
    const qreal radius = area.height() >= 2 * full && collisions(xs, full) * 2 <= few.size() ? full : kDotRadius;
    const bool hasCellar = radius == kFullMarkRadius && area.height() >= kLaneWithCellar;
    bool inCellar = false;

    // Marks that would overlap stand side by side about their middle; a heap too wide for that shows its count.
    for (std::size_t first = 0, last = 0; first < few.size(); first = last) {
        for (last = first + 1; last < few.size() && xs[last] - xs[first] < radius; ++last) {
        }
        const std::span heap = std::span(few).subspan(first, last - first);
        const auto here = std::ranges::count_if(heap, [this](Position position) { return position < arrived_; });
        std::ranges::sort(heap, {}, [this](Position position) {
            const bool isLate = position < arrived_ && trace_.passages[position].verdict == Verdict::Late;
            return std::tuple(!isLate, position);
        });
        const qreal room = std::min(first > 0 ? xs[first] - xs[first - 1] : area.width(),
                                    last < few.size() ? xs[last] - xs[last - 1] : area.width());
        // In a tall lane, a mark that would hide its neighbour's number stands below it.
        inCellar = hasCellar && !inCellar && first > 0 && xs[first] - xs[first - 1] < 2 * radius + 1;
        const qreal y = baseline(area) + (inCellar ? 1.8 * radius : 0);
        const bool fans = here == 2 && room >= 3 * radius;
        for (std::size_t i = fans ? 2 : 1; i-- > 0;) {
            const qreal x =
                scale_(trace_.timestamp(heap[i])) + (fans ? (static_cast<qreal>(i) - 0.5) * 1.8 * radius : 0);
            // Small ghosts crowd a lane without saying anything, so only those that stand alone are drawn.
            if (heap[i] < arrived_ || radius == full || room >= 2 * radius || heap[i] == scene_.selectedPosition()) {
                paintOne(canvas, heap[i], {x, y}, radius);
            }
        }
        if (here > 1 && !fans) {
            captions_.push_back({{xs[first], y}, {QStringLiteral("×%1").arg(here), canvas.theme().muted}, lane});
        }
    }
}

void LaneRecords::paintOne(Canvas& canvas, Position position, QPointF centre, qreal radius) {
    const bool hasArrived = position < arrived_;
    const RecordNumber number = trace_.recordAt(position);
    const Millis timestamp = trace_.timestamp(position);
    const QRectF bounds(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    canvas.addHit(bounds.adjusted(-2, -2, 2, 2), {Subject::Kind::Record, number});
    if (hasArrived || lanes_.sources[census_.laneOf(position)].area.height() < kTwoStoreyLane) {
        canvas.reserve(bounds);
    }
    const bool isLate = hasArrived && trace_.passages[position].verdict == Verdict::Late;
    if (isLate) {
        const QString text = texts_(timestamp);
        captions_.push_back({centre,
                             {text.isEmpty() ? Text::tr("late") : Text::tr("%1 late", "a timestamp").arg(text),
                              canvas.theme().late, TextStyle::SmallBold},
                             census_.laneOf(position)});
    }
    if (position == scene_.moment->arriving() || position == scene_.selectedPosition()) {
        specials_.resize(2);
        specials_[position == scene_.moment->arriving() ? 0 : 1] = {centre, radius};
        return;
    }
    drawRecord(canvas, centre,
               {hasArrived ? std::optional(trace_.passages[position].verdict) : std::nullopt,
                canvas.theme().keyColour(trace_.key(position)), radius,
                radius == kFullMarkRadius ? texts_(timestamp) : QString()});
    if (scene_.hovered.is(Subject::Kind::Record, number)) {
        drawRing(canvas, centre, radius, false);
    }
}

void LaneRecords::paintBeyondEdges(Canvas& canvas, std::size_t lane) {
    const QRectF& area = lanes_.sources[lane].area;
    for (const int side : {-1, 1}) {
        const Column& beyond = side < 0 ? census_.columnsOf(lane).front() : census_.columnsOf(lane).back();
        if (beyond.arrived > 0) {
            const QPointF tip(side < 0 ? area.left() + 2 : area.right() - 2, baseline(area));
            const QColor colour = beyond.late > 0 ? canvas.theme().late : canvas.theme().muted;
            drawPointer(canvas, tip, side, colour);
            const QString text = side < 0 ? Text::tr("%1 earlier") : Text::tr("%1 later");
            captions_.push_back({tip, {text.arg(groupedNumber(beyond.arrived)), colour}, lane});
        }
    }
}

void LaneRecords::paintSpecial(Canvas& canvas, Position position, QPointF entrance) {
    if (position == kNoPosition || (position >= arrived_ && !scene_.showsGhosts)) {
        return;
    }
    const bool isCurrent = position == scene_.moment->arriving();
    const Millis timestamp = trace_.timestamp(position);
    const std::size_t lane = census_.laneOf(position);
    specials_.resize(2);
    auto [centre, radius] = specials_[isCurrent ? 0 : 1];
    if (radius == 0) {
        const QRectF& area = lanes_.sources[lane].area;
        radius = kDotRadius + 1;
        centre = {std::clamp(scale_(timestamp), area.left() + 3 * radius, area.right() - 3 * radius), baseline(area)};
        centre.setX(timestamp >= scale_.earliest() && timestamp <= scale_.latest() ? scale_(timestamp) : centre.x());
        canvas.addHit({centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius},
                      {Subject::Kind::Record, trace_.recordAt(position)});
    }
    const QString text = radius == kFullMarkRadius ? texts_(timestamp) : QString();
    const QColor colour = canvas.theme().keyColour(trace_.key(position));
    canvas.reserve({centre.x() - radius - 4, centre.y() - radius, 2 * radius + 8, 2 * radius});
    if (text.isEmpty()) {
        captions_.insert(captions_.begin(),
                         {centre, {scene_.moment->time(timestamp), colour, TextStyle::SmallBold}, lane});
    }
    std::optional<Verdict> verdict =
        position < arrived_ ? std::optional(trace_.passages[position].verdict) : std::nullopt;
    if (isCurrent && scene_.phase < 1) {
        centre = entrance + (centre - entrance) * QEasingCurve(QEasingCurve::OutCubic).valueForProgress(scene_.phase);
        verdict = Verdict::InOrder; // its fate shows when it lands
    }
    canvas.circle(centre, radius + 3, canvas.theme().paper);
    drawRecord(canvas, centre, {verdict, colour, radius, text});
    drawRing(canvas, centre, radius, isCurrent);
}

void LaneRecords::paintLabels(Canvas& canvas) {
    for (const Caption& caption : captions_) {
        const QRectF& area = lanes_.sources[caption.lane].area;
        const qreal width = canvas.width(caption.label);
        const qreal x = caption.anchor.x();
        const qreal above = labelLine(area);
        if (area.height() < kTwoStoreyLane || caption.anchor.y() > baseline(area) ||
            !canvas.place(caption.label, above, {x - width / 2, x - width, x}, area)) {
            constexpr qreal kAside = kFullMarkRadius + 7;
            canvas.place(caption.label, caption.anchor.y(), {x + kAside, x - kAside - width}, area);
        }
    }
}

} // namespace tideline
