#pragma once

#include "ui/views/scene.h"

#include <QRectF>

namespace tideline {

struct Lane {
    enum class Kind { Subtask, Partition, OtherPartitions, OtherSubtasks, Filtered, Key, OtherKeys };

    Kind kind;
    std::uint32_t index = 0;  ///< The subtask, partition or key; for other partitions, their subtask.
    std::uint32_t folded = 0; ///< How many a folded band stands for.
    bool isOpened = false;    ///< A subtask whose records are in its partitions' lanes below it.
    QRectF area = {};
};

/// The timeline's rows from top to bottom, each as wide as the plot.
struct Lanes {
    std::vector<Lane> sources;
    std::vector<Lane> keys;
    std::vector<std::uint32_t> subtasksShown;
    std::vector<std::uint32_t> keysShown;
    QRectF sourceArea;
    QRectF minimumRow; ///< Where the minimum's label stands, above the keys.
    QRectF keyArea;
    int windowRows = 1; ///< How many rows a key needs for its overlapping windows.
};

/// `between` is left free under the sources, for their own axis.
Lanes layOutLanes(const Scene& scene, const QRectF& plot, qreal between);

/// The height in which no lane is folded or squeezed.
qreal ampleHeightOfLanes(const Scene& scene);

} // namespace tideline
