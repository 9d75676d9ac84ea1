#include "ui/views/canvas.h"

#include "ui/views/paint_cache.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QTextLayout>

namespace tideline {

Canvas::Canvas(QPainter& painter, const Theme& theme)
    : painter_(painter), theme_(theme), onPixels_(painter.paintEngine()->type() == QPaintEngine::Raster) {
    for (int style = 0; style <= static_cast<int>(TextStyle::Code); ++style) {
        fonts_.push_back(theme.pictureFont(static_cast<TextStyle>(style)));
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

qreal Canvas::width(const QString& text, TextStyle style) const {
    return shaped(text, font(style)).width;
}

Label Canvas::link(const QString& text) const {
    const bool takesClicks = painter_.device()->devType() == QInternal::Widget;
    return takesClicks ? Label{text + " ▸", theme_.watermark, TextStyle::Body}
                       : Label{text, theme_.muted, TextStyle::Body};
}

Label Canvas::elided(Label label, qreal room) const {
    // In the middle, because partitions and keys often differ only at the end.
    if (width(label) > room) {
        label.text = QFontMetricsF(font(label.style)).elidedText(label.text, Qt::ElideMiddle, room);
    }
    return label;
}

QString Canvas::firstThatFits(const QStringList& wordings, qreal room, TextStyle style) const {
    const auto found = std::ranges::find_if(wordings, [&](const QString& text) { return width(text, style) <= room; });
    return found == wordings.end() ? QString() : *found;
}

QRectF Canvas::text(QPointF anchor, Qt::Alignment alignment, const Label& label) {
    constexpr qreal kCentreToBaseline = 0.37;
    const qreal length = width(label);
    const qreal left = anchor.x() - (alignment == Qt::AlignRight     ? length
                                     : alignment == Qt::AlignHCenter ? length / 2
                                                                     : 0);
    const QPointF origin(left, anchor.y() + kCentreToBaseline * font(label.style).pixelSize());
    painter_.setPen(label.colour);
    if (onPixels_) {
        const ShapedText& line = shaped(label.text, font(label.style));
        for (const QGlyphRun& run : line.runs) {
            painter_.drawGlyphRun(origin - QPointF(0, line.ascent), run);
        }
    } else if (!label.text.isEmpty()) {
        QFont drawn = font(label.style);
        // Shaping swaps digits and pairs such as "fi" for glyphs that cannot be copied out of a PDF.
        if (painter_.paintEngine()->type() == QPaintEngine::Pdf) {
            drawn.setStyleStrategy(QFont::PreferNoShaping);
        }
        painter_.setFont(drawn);
        painter_.drawText(origin, label.text);
    }
    return {left, anchor.y() - kLineHeight / 2, length, kLineHeight};
}

qreal Canvas::paragraph(const QRectF& area, const Label& label, int mostLines) {
    const qreal lineHeight = font(label.style).pixelSize() * 1.4;
    QTextLayout layout(withNumbersUnbroken(label.text), font(label.style));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    int lines = 0;
    for (QTextLine line; lines < mostLines && !label.text.isEmpty() && (line = layout.createLine()).isValid();
         ++lines) {
        line.setLineWidth(area.width());
        const QString rest = layout.text().mid(line.textStart());
        const QString shown = lines + 1 < mostLines
                                  ? rest.left(line.textLength())
                                  : QFontMetricsF(font(label.style)).elidedText(rest, Qt::ElideRight, area.width() + 1);
        text({area.left(), area.top() + (lines + 0.5) * lineHeight}, Qt::AlignLeft,
             {withPlainSpaces(shown), label.colour, label.style});
    }
    layout.endLayout();
    return lines * lineHeight;
}

void Canvas::use(const QColor& fill, const Stroke& stroke) {
    constexpr qreal kVectorHairline = 0.8; // a true hairline all but vanishes in print
    const bool widens = stroke.width == 0 && !onPixels_;
    painter_.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
    painter_.setPen(stroke.colour.alpha() == 0 ? QPen(Qt::NoPen)
                                               : QPen(stroke.colour, widens ? kVectorHairline : stroke.width,
                                                      stroke.style, Qt::FlatCap, Qt::RoundJoin));
}

void Canvas::fill(const QList<QRectF>& areas, const QColor& colour) {
    painter_.setRenderHint(QPainter::Antialiasing, false);
    use(colour, {});
    painter_.drawRects(areas);
    painter_.setRenderHint(QPainter::Antialiasing);
}

void Canvas::box(const QRectF& area, const QColor& fill, const Stroke& stroke, qreal radius) {
    use(fill, stroke);
    painter_.drawRoundedRect(area, radius, radius);
}

void Canvas::circle(QPointF centre, qreal radius, const QColor& fill, const Stroke& stroke) {
    use(fill, stroke);
    painter_.drawEllipse(centre, radius, radius);
}

void Canvas::polygon(const QPolygonF& corners, const QColor& fill, const Stroke& stroke) {
    use(fill, stroke);
    painter_.drawPolygon(corners);
}

void Canvas::line(QPointF from, QPointF to, const Stroke& stroke) {
    use(Qt::transparent, stroke);
    painter_.drawLine(from, to);
}

void Canvas::path(const QPainterPath& path, const Stroke& stroke) {
    use(Qt::transparent, stroke);
    painter_.drawPath(path);
}

QRectF Canvas::pill(QPointF centre, const Label& label, const QColor& fill, const Stroke& stroke) {
    constexpr qreal kHeight = 22;
    const qreal length = pillWidth(label);
    const QRectF area(centre.x() - length / 2, centre.y() - kHeight / 2, length, kHeight);
    box(area, fill, stroke, kHeight / 2);
    text(centre, Qt::AlignHCenter, label);
    return area;
}

void Canvas::stamp(QPointF centre, qreal reach, std::size_t identity,
                   const std::function<void(Canvas&, QPointF)>& draw) {
    if (!onPixels_) {
        draw(*this, centre);
        return;
    }
    const QTransform toDevice = painter_.deviceTransform();
    const qreal scale = toDevice.m11();
    const int half = qCeil(reach * scale) + 1;
    const QImage image = sprite(qHashMulti(identity, half, scale, theme_.dark), [&] {
        QImage fresh(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
        fresh.fill(Qt::transparent);
        QPainter painter(&fresh);
        painter.scale(scale, scale);
        Canvas canvas(painter, theme_);
        draw(canvas, QPointF(half, half) / scale);
        return fresh;
    });
    const QTransform world = painter_.worldTransform();
    painter_.setWorldTransform(toDevice.inverted() * world);
    painter_.drawImage(toDevice.map(centre).toPoint() - QPoint(half, half), image);
    painter_.setWorldTransform(world);
}

bool Canvas::place(const Label& label, qreal y, const std::vector<qreal>& lefts, const QRectF& bounds) {
    const qreal length = width(label);
    std::vector<QRectF> level;
    std::ranges::copy_if(reserved_, std::back_inserter(level), [y](const QRectF& other) {
        return std::abs(other.center().y() - y) < (other.height() + kLineHeight) / 2 - 1;
    });
    for (const qreal left : lefts) {
        const QRectF area(left, y - kLineHeight / 2 + 1, length, kLineHeight - 2);
        const auto overlaps = [&](const QRectF& other) { return other.left() < area.right() && other.right() > left; };
        if (left >= bounds.left() && area.right() <= bounds.right() && std::ranges::none_of(level, overlaps)) {
            if (std::ranges::any_of(busy_, [&](const QRectF& other) { return other.intersects(area); })) {
                fill(area.adjusted(-3, -2, 3, 2), theme_.paper);
            }
            text({left, y}, Qt::AlignLeft, label);
            reserve(area.adjusted(-4, 0, 4, 0));
            return true;
        }
    }
    return false;
}

void Canvas::addHit(const QRectF& area, Subject subject) {
    hits_.push_back({painter_.worldTransform().mapRect(area), subject});
}

} // namespace tideline
