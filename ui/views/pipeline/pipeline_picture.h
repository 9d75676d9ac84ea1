#pragma once

#include "ui/views/picture.h"

namespace tideline {

/// The job graph as configured, a box per subtask, with the path that holds the minimum in amber.
class PipelinePicture : public Picture {
public:
    void paint(Canvas& canvas, const QRectF& area, const Scene& scene, bool withKey) override;
    std::optional<QSizeF> ampleSize(const Scene& scene) const override;
};

} // namespace tideline
