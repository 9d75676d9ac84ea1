#pragma once

#include "ui/export/captions.h"
#include "ui/views/figure.h"

#include <QImage>

namespace tideline {

/// Where the parts of a poster go. Pictures that follow one another share one, so that the figure keeps still.
struct PosterLayout {
    /// With room for the longest of the captions, which are of steps of the scene's run.
    PosterLayout(QSizeF whole, const Scene& scene, const QList<Paragraphs>& captions, qreal captionFactor = 1);

    QSizeF size;
    qreal zoom;
    qreal captionZoom; ///< How much larger than the rest the caption is written.
    QRectF content;    ///< In the canvas's units, as are the heights.
    qreal captionHeight = 0;
    qreal settingsHeight = 0;
};

/// A figure with its title, caption and settings round it, so that it stands alone.
void paintPoster(QPainter& painter, QSizeF size, Figure& figure, const Scene& scene);
void paintPoster(QPainter& painter, const PosterLayout& layout, Figure& figure, const Scene& scene,
                 const Paragraphs& caption);

QImage posterImage(QSize size, Figure& figure, const Scene& scene);
QImage posterImage(const PosterLayout& layout, Figure& figure, const Scene& scene);

/// An image of what `paint` draws at `zoom` times its natural size. Throws std::bad_alloc.
QImage imageOf(QSize size, qreal zoom, const std::function<void(QPainter&)>& paint);

} // namespace tideline
