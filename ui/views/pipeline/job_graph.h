#pragma once

#include "ui/views/scene.h"

#include <QPainterPath>

namespace tideline {

/// One task of the job: operators chained together, with a box for each subtask that matters.
struct Stage {
    enum class Kind { Partitions, Source, Assigners, Process, Windows, Outputs };
    enum Output : std::uint32_t { Results, LateRecords };

    Kind kind;
    QStringList titles; ///< Longest first.
    QString shuffle;    ///< What leads into it: "rebalance", "keyBy", or nothing.
    std::size_t count = 0;
    bool makesWatermarks = false;
    std::vector<std::uint32_t> shown = {};
    std::vector<QRectF> boxes = {}; ///< One for each shown, then one for the folded rest if there is any.

    bool isFolded() const { return boxes.size() > shown.size(); }
    /// Its own box, or the folded one.
    const QRectF& boxOf(std::uint32_t index) const;
};

/// The job graph that the scenario's settings make, laid out from left to right.
std::vector<Stage> layOutJob(const Scene& scene, const QRectF& area);

/// The box that a record passes through in a stage, if it gets that far.
std::optional<std::uint32_t> stopOf(const Trace& trace, Position position, const Stage& stage);

QPainterPath edgeBetween(const QRectF& from, const QRectF& to);

/// The area in which every box is in full and has room for its words.
QSizeF ampleSizeOfJob(const Trace& trace);

} // namespace tideline
