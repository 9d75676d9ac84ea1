#include "ui/views/figure.h"

#include "core/base/text.h"
#include "core/explain/comparison.h"
#include "ui/views/history/history_picture.h"
#include "ui/views/legend.h"
#include "ui/views/pipeline/pipeline_picture.h"
#include "ui/views/timeline/timeline_picture.h"

namespace tideline {
namespace {

constexpr qreal kBannerHeight = 26;
constexpr QSizeF kLeastArea(300, 130);

std::unique_ptr<Picture> makePicture(ViewKind view) {
    switch (view) {
    case ViewKind::Pipeline: return std::make_unique<PipelinePicture>();
    case ViewKind::History: return std::make_unique<HistoryPicture>();
    default: return std::make_unique<TimelinePicture>();
    }
}

void paintBanner(Canvas& canvas, const QRectF& area, const QString& name, const Contrast& contrast) {
    const Theme& theme = canvas.theme();
    const QRectF strip(area.topLeft(), QSizeF(area.width(), kBannerHeight - 2));
    const qreal y = strip.center().y();
    canvas.box(strip, theme.backdrop);
    const QRectF title = canvas.text({strip.left() + 8, y}, Qt::AlignLeft, {name, theme.ink, TextStyle::SmallBold});
    const QRectF results = canvas.text({strip.right() - 8, y}, Qt::AlignRight,
                                       {contrast.results, contrast.resultsDiffer ? theme.blocker : theme.muted,
                                        contrast.resultsDiffer ? TextStyle::SmallBold : TextStyle::Small});
    canvas.text(
        {title.right() + 12, y}, Qt::AlignLeft,
        canvas.elided({contrast.settings, theme.watermark, TextStyle::SmallBold}, results.left() - title.right() - 24));
}

void paintMagnified(Canvas& canvas, const QRectF& area, const Scene& scene, Picture& picture) {
    constexpr qreal kMostZoom = 1.5;
    const QSizeF ample = picture.ampleSize(scene).value_or(area.size());
    const qreal zoom =
        std::clamp(std::min(area.width() / ample.width(), area.height() / ample.height()), 1.0, kMostZoom);
    canvas.painter().save();
    canvas.painter().scale(zoom, zoom);
    picture.paint(canvas, {area.topLeft() / zoom, area.size() / zoom}, scene, true);
    canvas.painter().restore();
}

} // namespace

Figure::Figure(ViewKind view) : view_(view), current_(makePicture(view)), pinned_(makePicture(view)) {}

qreal Figure::magnification(QSizeF size, const Theme& theme) {
    return std::max(
        std::min({theme.scale, size.width() / (kLeastArea.width() + 20), size.height() / (kLeastArea.height() + 10)}),
        std::min(size.width() / 960, size.height() / 440));
}

void Figure::paint(Canvas& canvas, const QRectF& area, const Scene& scene) {
    if (area.width() < kLeastArea.width() || area.height() < kLeastArea.height()) {
        return;
    }
    if (!scene.pinned || area.height() < 2 * (kLeastArea.height() + kBannerHeight)) {
        paintMagnified(canvas, area, scene, *current_);
        return;
    }
    const qreal split = area.top() + (area.height() - kLegendRowHeight) / 2;
    const QRectF upper(area.topLeft(), QPointF(area.right(), split - 6));
    const QRectF lower(QPointF(area.left(), split), area.bottomRight());
    Scene earlier = scene;
    earlier.moment = scene.pinned;
    earlier.phase =
        scene.pinned->arriving() != kNoPosition && scene.moment->arriving() != kNoPosition ? scene.phase : 1;
    for (Subject* subject : {&earlier.hovered, &earlier.selected}) {
        *subject = subject->kind == Subject::Kind::Record ? *subject : Subject(); // only records mean the same in both
    }
    paintBanner(canvas, upper, Text::tr("Run A"), contrastOf(*scene.pinned, *scene.moment));
    pinned_->paint(canvas, upper.adjusted(0, kBannerHeight, 0, 0), earlier, false);
    canvas.dropHits();
    paintBanner(canvas, lower, Text::tr("Run B"), contrastOf(*scene.moment, *scene.pinned));
    current_->paint(canvas, lower.adjusted(0, kBannerHeight, 0, 0), scene, true);
}

} // namespace tideline
