#include "ui/views/marks.h"

#include "core/wording/numbers.h"

namespace tideline {
namespace {

QPolygonF diamond(QPointF centre, qreal radius) {
    return {{centre + QPointF(0, -radius), centre + QPointF(radius, 0), centre + QPointF(0, radius),
             centre + QPointF(-radius, 0)}};
}

QRectF square(QPointF centre, qreal radius) {
    return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius};
}

void strokeRecord(Canvas& canvas, QPointF centre, const RecordMark& mark) {
    const Theme& theme = canvas.theme();
    const qreal radius = mark.radius;
    const Stroke outline{mark.colour, radius > 8 ? 2.2 : 1.6};
    if (!mark.verdict) {
        canvas.circle(centre, radius - 1, withAlpha(theme.paper, 0.7),
                      {withAlpha(mark.colour, 0.75), 1.3, Qt::DotLine});
    } else {
        switch (*mark.verdict) {
        case Verdict::InOrder: canvas.circle(centre, radius, mark.colour, {theme.paper, 1}); break;
        case Verdict::OutOfOrder: canvas.circle(centre, radius - 1, theme.paper, outline); break;
        case Verdict::Behind: canvas.box(square(centre, radius - 1.5), theme.paper, outline, 1); break;
        case Verdict::FiredAgain: canvas.polygon(diamond(centre, radius * 1.25), mark.colour, {theme.paper, 1}); break;
        case Verdict::BetweenWindows: canvas.polygon(diamond(centre, radius * 1.2), theme.paper, outline); break;
        case Verdict::Late: drawCross(canvas, centre, std::min(radius, 7.0)); return;
        case Verdict::Filtered: {
            const qreal small = std::min(radius, 6.0);
            canvas.circle(centre, small, theme.paper, {theme.muted, 1.3});
            canvas.line(centre + QPointF(-small, small), centre + QPointF(small, -small), {theme.muted, 1.3});
            return;
        }
        }
    }
}

} // namespace

void drawRecord(Canvas& canvas, QPointF centre, const RecordMark& mark) {
    const int shape = mark.verdict ? static_cast<int>(*mark.verdict) : -1;
    canvas.stamp(centre, 1.25 * mark.radius + 2, qHashMulti(0, shape, mark.colour.rgba(), mark.radius),
                 [&mark](Canvas& on, QPointF at) { strokeRecord(on, at, mark); });
    if (!mark.text.isEmpty() && mark.verdict < Verdict::Late) {
        const bool isFilled = mark.verdict == Verdict::InOrder || mark.verdict == Verdict::FiredAgain;
        const QColor ink = !mark.verdict ? withAlpha(canvas.theme().muted, 0.75)
                           : isFilled    ? canvas.theme().paper
                                         : mark.colour;
        canvas.text(centre, Qt::AlignHCenter, {mark.text, ink, mark.verdict ? TextStyle::SmallBold : TextStyle::Small});
    }
}

void drawCross(Canvas& canvas, QPointF centre, qreal radius) {
    canvas.stamp(centre, 1.25 * radius, qHashMulti(1, radius), [radius](Canvas& on, QPointF at) {
        const Stroke stroke{on.theme().late, radius * 0.5};
        on.line(at + QPointF(-radius, -radius), at + QPointF(radius, radius), stroke);
        on.line(at + QPointF(-radius, radius), at + QPointF(radius, -radius), stroke);
    });
}

void drawFiringMark(Canvas& canvas, QPointF centre, qreal radius) {
    canvas.stamp(centre, radius, qHashMulti(2, radius), [radius](Canvas& on, QPointF at) {
        on.polygon(
            {{at + QPointF(-radius, -radius * 0.8), at + QPointF(radius, -radius * 0.8), at + QPointF(0, radius)}},
            on.theme().fired);
    });
}

void drawPointer(Canvas& canvas, QPointF tip, int direction, const QColor& colour) {
    canvas.polygon({{tip, tip + QPointF(-7 * direction, -5), tip + QPointF(-7 * direction, 5)}}, colour);
}

void drawRing(Canvas& canvas, QPointF centre, qreal radius, bool isCurrent) {
    canvas.circle(centre, radius + 3.5, Qt::transparent,
                  isCurrent ? Stroke{canvas.theme().ink, 2} : Stroke{canvas.theme().watermark, 2.5});
}

void drawWindowBox(Canvas& canvas, const QRectF& area, WindowPhase phase, const QColor& keyColour, qreal emphasis) {
    const Theme& theme = canvas.theme();
    if (area.width() < 14) { // too narrow for corners and dashes to be seen, and they are slow to draw
        canvas.fill(area, phase == WindowPhase::Open ? keyColour
                          : phase == WindowPhase::MergedAway
                              ? theme.rule
                              : withAlpha(theme.fired, phase == WindowPhase::Fired || emphasis > 0 ? 1 : 0.35));
        return;
    }
    const qreal radius = std::min({5.0, area.height() / 3, area.width() / 3});
    switch (phase) {
    case WindowPhase::Open: canvas.box(area, theme.paper, {keyColour, 1.8 + emphasis}, radius); break;
    case WindowPhase::Fired: canvas.box(area, theme.firedTint, {theme.fired, 1.8 + emphasis}, radius); break;
    case WindowPhase::Purged:
        canvas.box(area,
                   emphasis > 0 ? theme.firedTint
                   : theme.dark ? theme.paper.lighter(118)
                                : theme.backdrop,
                   {theme.fired, 1 + emphasis, Qt::DashLine}, radius);
        break;
    case WindowPhase::MergedAway:
        canvas.box(area, Qt::transparent, {theme.muted, 1.3 + emphasis, Qt::DotLine}, radius);
        break;
    }
}

QColor standingColour(const Theme& theme, Standing standing) {
    switch (standing) {
    case Standing::HoldingBack: return theme.blocker;
    case Standing::NoWatermark:
    case Standing::Idle: return theme.muted;
    case Standing::Behind: return theme.late;
    case Standing::Finished: return theme.fired;
    default: return theme.watermark;
    }
}

MarkTexts::MarkTexts(const Records& records) {
    constexpr std::size_t kLookedAt = 200;
    const std::span sample(records.timestamps.data(), std::min(records.size(), kLookedAt));
    const auto fitting = [&] {
        return std::ranges::count_if(sample, [this](Millis time) { return !(*this)(time).isEmpty(); });
    };
    const auto plain = fitting();
    unit_ = 1000;
    if (fitting() <= plain) {
        unit_ = 1;
    }
}

QString MarkTexts::operator()(Millis timestamp) const {
    const Millis number = timestamp / unit_;
    return timestamp % unit_ == 0 && number > -100 && number < 1000 ? groupedNumber(number) : QString();
}

} // namespace tideline
