#pragma once

#include "ui/views/canvas.h"

namespace tideline {

/// A card with each input of a selected receiver, and which is the minimum.
void paintInputs(Canvas& canvas, const Scene& scene, const QRectF& area, const QRectF& receiver);

} // namespace tideline
