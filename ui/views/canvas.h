#pragma once

#include "ui/views/scene.h"

#include <QPainter>

#include <functional>

namespace tideline {

struct Hit {
    QRectF area;
    Subject subject;
};

struct Stroke {
    QColor colour = Qt::transparent;
    qreal width = 1;
    Qt::PenStyle style = Qt::SolidLine;
};

struct Label {
    QString text;
    QColor colour;
    TextStyle style = TextStyle::Small;
};

/// The few things that pictures draw, on the screen and in exports alike. It never clips, since SVG cannot:
/// callers keep within bounds by arithmetic.
class Canvas {
public:
    static constexpr qreal kLineHeight = 16;

    Canvas(QPainter& painter, const Theme& theme);

    QPainter& painter() { return painter_; }
    const Theme& theme() const { return theme_; }
    /// An export takes no clicks, so nothing in it should look like a link.
    Label link(const QString& text) const;

    qreal width(const QString& text, TextStyle style = TextStyle::Small) const;
    qreal width(const Label& label) const { return width(label.text, label.style); }
    Label elided(Label label, qreal room) const;
    /// The first wording that fits, or nothing.
    QString firstThatFits(const QStringList& wordings, qreal room, TextStyle style = TextStyle::Small) const;

    /// One line, centred vertically on the anchor. Returns its bounds.
    QRectF text(QPointF anchor, Qt::Alignment alignment, const Label& label);
    /// Wrapped text from the top left of `area`, cut off with an ellipsis after `mostLines`. Returns its height.
    qreal paragraph(const QRectF& area, const Label& label, int mostLines);

    /// Plain rectangles, which are by far the quickest thing to draw.
    void fill(const QList<QRectF>& areas, const QColor& colour);
    void fill(const QRectF& area, const QColor& colour) { fill(QList{area}, colour); }
    void box(const QRectF& area, const QColor& fill, const Stroke& stroke = {}, qreal radius = 6);
    void circle(QPointF centre, qreal radius, const QColor& fill, const Stroke& stroke = {});
    void polygon(const QPolygonF& corners, const QColor& fill, const Stroke& stroke = {});
    void line(QPointF from, QPointF to, const Stroke& stroke);
    void path(const QPainterPath& path, const Stroke& stroke);
    QRectF pill(QPointF centre, const Label& label, const QColor& fill, const Stroke& stroke = {});
    qreal pillWidth(const Label& label) const { return width(label) + kLineHeight; }

    /// A small symbol that recurs. On pixels it is drawn once for each `identity` and then copied, which is many
    /// times quicker than stroking it again. `draw` gets a canvas and a centre, and stays within `reach` of it.
    void stamp(QPointF centre, qreal reach, std::size_t identity, const std::function<void(Canvas&, QPointF)>& draw);

    /// Keeps later labels off an area.
    void reserve(const QRectF& area) { reserved_.push_back(area); }
    /// Lets later labels stand on an area, but on a patch of paper.
    void markBusy(const QRectF& area) { busy_.push_back(area); }
    /// Draws a label at the first of the left edges where it lies within `bounds` and on nothing reserved.
    bool place(const Label& label, qreal y, const std::vector<qreal>& lefts, const QRectF& bounds);

    void addHit(const QRectF& area, Subject subject);
    void dropHits() { hits_.clear(); }
    /// In the painter's device pixels, topmost last.
    const std::vector<Hit>& hits() const { return hits_; }

private:
    void use(const QColor& fill, const Stroke& stroke);
    const QFont& font(TextStyle style) const { return fonts_[static_cast<int>(style)]; }

    QPainter& painter_;
    const Theme& theme_;
    bool onPixels_;
    std::vector<QFont> fonts_;
    std::vector<QRectF> reserved_;
    std::vector<QRectF> busy_;
    std::vector<Hit> hits_;
};

} // namespace tideline
