#pragma once

#include "ui/views/canvas.h"

namespace tideline {

/// The next few records in order of arrival, after a title in the gutter. Returns where the first stands.
QPointF paintQueue(Canvas& canvas, const QRectF& strip, qreal gutterWidth, const Scene& scene);

} // namespace tideline
