#pragma once

#include "ui/views/canvas.h"

namespace tideline {

/// A record, with a shape of its own for each verdict. Without a verdict it is a ghost, yet to arrive.
struct RecordMark {
    std::optional<Verdict> verdict;
    QColor colour;
    qreal radius;
    QString text = {};
};

inline constexpr qreal kFullMarkRadius = 11.5;

void drawRecord(Canvas& canvas, QPointF centre, const RecordMark& mark);
void drawCross(Canvas& canvas, QPointF centre, qreal radius);
void drawFiringMark(Canvas& canvas, QPointF centre, qreal radius);
/// A small triangle that points left (-1) or right (1), for what lies beyond an edge.
void drawPointer(Canvas& canvas, QPointF tip, int direction, const QColor& colour);
/// The ring round the record of this step, or round the one pointed at.
void drawRing(Canvas& canvas, QPointF centre, qreal radius, bool isCurrent);

void drawWindowBox(Canvas& canvas, const QRectF& area, WindowPhase phase, const QColor& keyColour, qreal emphasis = 0);

QColor standingColour(const Theme& theme, Standing standing);

/// Timestamps short enough to stand inside their marks: as they are, or in whole seconds.
class MarkTexts {
public:
    explicit MarkTexts(const Records& records);
    bool inSeconds() const { return unit_ > 1; }
    /// Empty if it does not fit.
    QString operator()(Millis timestamp) const;

private:
    Millis unit_ = 1;
};

} // namespace tideline
