#pragma once

#include "ui/views/canvas.h"
#include "ui/views/pipeline/job_graph.h"

namespace tideline {

/// Draws a stage's boxes with the values of `state`, which lags while the step is animated.
void paintStage(Canvas& canvas, const Scene& scene, const Stage& stage, const State& state);

} // namespace tideline
