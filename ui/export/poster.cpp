#include "ui/export/poster.h"

#include <cmath>

namespace tideline {
namespace {

constexpr QSizeF kLeastUnits(1024, 576);
constexpr QSizeF kMostUnits(6144, 1536); // a sliver of a picture has its poster in the middle
constexpr QMarginsF kMargins(18, 12, 18, 12);
constexpr qreal kGap = 6;
constexpr qreal kLeastFigureHeight = 370;
constexpr qreal kLeastComparisonHeight = 600;

} // namespace

PosterLayout::PosterLayout(QSizeF whole, const Scene& scene, const QList<Paragraphs>& captions, qreal captionFactor)
    : size(whole), zoom(std::min(whole.width() / kLeastUnits.width(), whole.height() / kLeastUnits.height())),
      captionZoom(captionFactor) {
    const auto measure = [&](qreal mostHeight) {
        const QSizeF units = size / zoom;
        content.setSize(units.boundedTo({kMostUnits.width(), mostHeight}).shrunkBy(kMargins));
        content.moveCenter({units.width() / 2, units.height() / 2});
        captionHeight = 0;
        for (const Paragraphs& caption : captions) {
            captionHeight = std::max(
                captionHeight, captionZoom * paragraphsHeight(scene.theme, content.width() / captionZoom, caption));
        }
        settingsHeight = paragraphsHeight(scene.theme, content.width(), settingsOf(scene, content.width()));
    };
    measure(kMostUnits.height());
    const qreal needed = kMargins.top() + captionHeight + (scene.pinned ? kLeastComparisonHeight : kLeastFigureHeight) +
                         2 * kGap + settingsHeight + kMargins.bottom();
    // Everything shrinks together, so that no words are cut off and the figure is not squeezed out.
    if (needed > std::min(size.height() / zoom, kMostUnits.height())) {
        zoom = std::min(zoom, size.height() / needed);
        measure(needed);
    }
}

void paintPoster(QPainter& painter, const PosterLayout& layout, Figure& figure, const Scene& scene,
                 const Paragraphs& caption) {
    const QRectF& content = layout.content;
    painter.save();
    painter.fillRect(QRectF({}, layout.size), scene.theme.paper);
    painter.scale(layout.zoom, layout.zoom);
    Canvas canvas(painter, scene.theme);
    painter.save();
    painter.scale(layout.captionZoom, layout.captionZoom);
    writeParagraphs(canvas, {content.topLeft() / layout.captionZoom, content.size() / layout.captionZoom}, caption);
    painter.restore();
    figure.paint(canvas, content.adjusted(0, layout.captionHeight + kGap, 0, -layout.settingsHeight - kGap), scene);
    writeParagraphs(canvas, content.translated(0, content.height() - layout.settingsHeight),
                    settingsOf(scene, content.width()));
    painter.restore();
}

void paintPoster(QPainter& painter, QSizeF size, Figure& figure, const Scene& scene) {
    const Paragraphs caption = captionOf(scene);
    paintPoster(painter, PosterLayout(size, scene, {caption}), figure, scene, caption);
}

QImage imageOf(QSize size, qreal zoom, const std::function<void(QPainter&)>& paint) {
    // A small picture is drawn larger and shrunk, or its thin lines would fall between the pixels.
    const int factor = static_cast<int>(std::clamp(std::ceil(1 / zoom), 1.0, 4.0));
    QImage image(size * factor, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    QPainter painter(&image);
    painter.scale(factor, factor);
    paint(painter);
    painter.end();
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage posterImage(const PosterLayout& layout, Figure& figure, const Scene& scene) {
    return imageOf(layout.size.toSize(), layout.zoom,
                   [&](QPainter& painter) { paintPoster(painter, layout, figure, scene, captionOf(scene)); });
}

QImage posterImage(QSize size, Figure& figure, const Scene& scene) {
    return posterImage(PosterLayout(size, scene, {captionOf(scene)}), figure, scene);
}

} // namespace tideline
