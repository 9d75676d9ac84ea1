#include "ui/views/legend.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "ui/views/marks.h"

namespace tideline {
namespace {

constexpr qreal kLegendSymbolWidth = 22;
constexpr qreal kLegendGap = 14;

/// Calls `visit(entry, x, row)` for each, wrapping at `width`, and returns the number of rows.
template <typename Visit>
int flow(const Canvas& canvas, const std::vector<LegendEntry>& entries, qreal width, Visit visit) {
    qreal x = 0;
    int row = 0;
    for (const LegendEntry& entry : entries) {
        const qreal length = (entry.draw ? kLegendSymbolWidth : 0) + canvas.width(entry.text);
        if (x > 0 && x + length > width) {
            x = 0;
            ++row;
        }
        visit(entry, x, row);
        x += length + kLegendGap;
    }
    return row + 1;
}

} // namespace

LegendEntry legendFor(std::optional<Verdict> verdict) {
    return {verdict ? verdictName(*verdict) : Text::tr("yet to arrive"), [verdict](Canvas& canvas, QPointF centre) {
                drawRecord(canvas, centre, {verdict, canvas.theme().muted, verdict == Verdict::Late ? 5 : 6.5});
            }};
}

LegendEntry legendFor(WindowPhase phase) {
    return {phaseName(phase), [phase](Canvas& canvas, QPointF centre) {
                drawWindowBox(canvas, {centre.x() - 8, centre.y() - 6, 16, 12}, phase, canvas.theme().muted);
            }};
}

LegendEntry legendLine(const QString& text, const Stroke& stroke, Qt::Orientation orientation) {
    const QPointF half = orientation == Qt::Vertical ? QPointF(0, 8) : QPointF(8, 0);
    return {text, [=](Canvas& canvas, QPointF centre) { canvas.line(centre - half, centre + half, stroke); }};
}

int legendRows(const Canvas& canvas, const std::vector<LegendEntry>& entries, qreal width) {
    return flow(canvas, entries, width, [](const LegendEntry&, qreal, int) {});
}

void drawLegend(Canvas& canvas, const std::vector<LegendEntry>& entries, const QRectF& area) {
    flow(canvas, entries, area.width(), [&](const LegendEntry& entry, qreal x, int row) {
        const QPointF left = area.topLeft() + QPointF(x, (row + 0.5) * kLegendRowHeight);
        if (entry.draw) {
            entry.draw(canvas, left + QPointF(8, 0));
        }
        canvas.text(left + QPointF(entry.draw ? kLegendSymbolWidth : 0, 0), Qt::AlignLeft,
                    {entry.text, canvas.theme().muted});
    });
}

std::vector<LegendEntry> recordLegend(const Scene& scene) {
    const Moment& moment = *scene.moment;
    std::vector<LegendEntry> entries;
    if (scene.showsGhosts && moment.state.at.arrived < moment.trace->schedule->size()) {
        entries.push_back(legendFor(std::nullopt));
    }
    for (unsigned verdict = 0; verdict <= static_cast<unsigned>(Verdict::Filtered); ++verdict) {
        if (verdict == 0 || (moment.state.verdictsSeen >> verdict & 1U) != 0) {
            entries.push_back(legendFor(static_cast<Verdict>(verdict)));
        }
    }
    if (MarkTexts(moment.trace->records()).inSeconds()) {
        entries.push_back({Text::tr("(marks in seconds)"), nullptr});
    }
    return entries;
}

} // namespace tideline
