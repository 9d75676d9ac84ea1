#pragma once

#include "ui/views/chart_frame.h"
#include "ui/views/picture.h"
#include "ui/views/timeline/lanes.h"

namespace tideline {

/// Event time from left to right: a lane per generating subtask, then the minimum across a lane per key.
class TimelinePicture : public Picture {
public:
    void paint(Canvas& canvas, const QRectF& area, const Scene& scene, bool withKey) override;
    std::optional<QSizeF> ampleSize(const Scene& scene) const override;
    std::vector<ZoomArea> zoomAreas() const override { return zoomAreas_; }
    std::optional<Place> placeAt(QPointF devicePoint) const override;

private:
    void paintAxes(Canvas& canvas, const QRectF& area, const Scene& scene, const TimeScale& windowScale);
    void paintWindows(Canvas& canvas, qreal gutterLeft, const Scene& scene, const TimeScale& windowScale) const;

    ChartFrame eventFrame_;
    ChartFrame clockFrame_;
    SharedMoment moment_;
    Lanes lanes_;
    TimeScale scale_;
    QTransform fromDevice_;
    std::vector<ZoomArea> zoomAreas_;
};

} // namespace tideline
