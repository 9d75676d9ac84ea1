#pragma once

#include "ui/views/canvas.h"

#include <functional>

namespace tideline {

struct LegendEntry {
    QString text;
    std::function<void(Canvas&, QPointF)> draw;
};

LegendEntry legendFor(std::optional<Verdict> verdict);
LegendEntry legendFor(WindowPhase phase);
LegendEntry legendLine(const QString& text, const Stroke& stroke, Qt::Orientation orientation);

inline constexpr qreal kLegendRowHeight = 20;
int legendRows(const Canvas& canvas, const std::vector<LegendEntry>& entries, qreal width);
void drawLegend(Canvas& canvas, const std::vector<LegendEntry>& entries, const QRectF& area);

/// Names only the verdicts that records have had so far, so as not to give away what is to come.
std::vector<LegendEntry> recordLegend(const Scene& scene);

} // namespace tideline
