#pragma once

#include "ui/views/canvas.h"

namespace tideline {

/// Where a time axis was last drawn, in device pixels, for zooming and panning.
struct ZoomArea {
    QRectF area;
    TimeRange Axes::* horizontal;
    TimeRange Axes::* vertical = nullptr;
};

/// Where a record dropped on the picture would go.
struct Place {
    Millis timestamp;
    std::vector<PartitionId> partitions = {}; ///< Those that feed the lane, if any do.
    std::optional<KeyId> key = {};
};

/// A view of a scene. It keeps only what it needs to answer for the last thing it drew.
class Picture {
public:
    Picture() = default;
    virtual ~Picture() = default;
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    /// `withKey` adds the legend, which a comparison needs only once.
    virtual void paint(Canvas& canvas, const QRectF& area, const Scene& scene, bool withKey) = 0;
    /// The room in which it shows the whole run at ease, if that is little. Given more, it is magnified.
    virtual std::optional<QSizeF> ampleSize(const Scene& /*scene*/) const { return std::nullopt; }

    virtual std::vector<ZoomArea> zoomAreas() const { return {}; }
    virtual std::optional<Place> placeAt(QPointF /*devicePoint*/) const { return std::nullopt; }
};

} // namespace tideline
