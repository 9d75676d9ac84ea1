#pragma once

#include "ui/views/marks.h"
#include "ui/views/timeline/lanes.h"

namespace tideline {

/// The key lanes: each key's windows as labelled boxes or, where there are too many, as one strip per state.
class LaneWindows {
public:
    LaneWindows(const Scene& scene, const Lanes& lanes, const TimeScale& scale);

    void paintBoxes(Canvas& canvas, qreal gutterLeft);
    /// The labels keep clear of the line at `lineX`, which is drawn between the two.
    void paintLabels(Canvas& canvas, qreal lineX) const;

private:
    static constexpr std::size_t kPhases = 3; ///< Those that a strip shows: merged sessions add nothing to it.

    struct Contents {
        std::vector<WindowView> few;
        /// For each phase, how many windows start less how many end at each pixel.
        std::array<std::vector<int>, kPhases> edges;
        std::array<std::size_t, kPhases> counts{};
    };
    struct Box {
        WindowView window;
        QRectF area;
    };

    void gather();
    void paintName(Canvas& canvas, const Lane& lane, qreal gutterLeft) const;
    void paintStrip(Canvas& canvas, const Lane& lane, const Contents& contents) const;
    void paintBox(Canvas& canvas, const Lane& lane, const WindowView& window);
    bool isStrip(std::size_t lane) const;
    /// The part of a labelled box that no later session lies over.
    QRectF uncovered(std::size_t box) const;
    QStringList wordings(const WindowView& window, std::uint32_t count) const;

    const Scene& scene_;
    const Moment& moment_;
    const Lanes& lanes_;
    TimeScale scale_;
    std::vector<Contents> contents_;
    std::vector<Box> labelled_;
    std::vector<WindowId> ofSelectedRecord_;
};

} // namespace tideline
