#pragma once

#include "core/wording/view_kind.h"
#include "ui/views/picture.h"

namespace tideline {

/// One view of a scene, or of both its runs one above the other. The screen and every export paint through this.
class Figure {
public:
    explicit Figure(ViewKind view);

    /// The factor by which a picture of this size is magnified, so that a large one has large type.
    static qreal magnification(QSizeF size, const Theme& theme);

    /// `area` is in the canvas's units, in which the smallest text is 13 high.
    void paint(Canvas& canvas, const QRectF& area, const Scene& scene);

    ViewKind view() const { return view_; }
    /// The picture of the current run, as last painted.
    const Picture& picture() const { return *current_; }

private:
    ViewKind view_;
    std::unique_ptr<Picture> current_;
    std::unique_ptr<Picture> pinned_;
};

} // namespace tideline
