#pragma once

#include "core/trace/windows_at.h"

namespace tideline {

/// Why a subtask has not let the watermark through, the most serious first.
enum class Cause {
    NoWatermarks,
    SilentPartition,
    FilteredOut,
    NoPartition,
    AllIdle,
    Lagging,
    AwaitingData,
    AwaitingTick,
};

/// A generating subtask that holds a window back. In the source it has an entry for each cause among its partitions.
struct Blocker {
    int subtask;
    Cause cause;
    /// Where its records come from. Behind a rebalance that is any partition, and only the first few are listed.
    std::vector<PartitionId> partitions = {};
    std::optional<Millis> needs = {}; ///< The smallest timestamp that releases it, unless no record can.
    Intake slowest = {};              ///< What its slowest generator has seen.
    bool needsEach = false;           ///< A record on each of the partitions, rather than on any one.
    bool rebalanced = false;          ///< Records are dealt to it in turn, so it may take one for every subtask.
    bool paused = false;
};

enum class Health {
    Healthy,  ///< Nothing is open, or the job only waits for more data, its next tick or the clock.
    HeldBack, ///< A slow or quiet input delays the window, in a way that passes.
    Stalled,  ///< The window stays open however much the busy inputs send.
};

/// Why the earliest waiting window has not fired, at one step.
struct Diagnosis {
    StepInfo at{};
    Health health = Health::Healthy;
    Millis watermark = kNoWatermark; ///< At the windows.
    std::size_t open = 0;
    std::optional<WindowView> window;
    std::optional<Step> firesAt;     ///< When it fires later in this run.
    std::vector<Blocker> blockers;   ///< By cause, then subtask. Empty for a processing-time window.
    bool anyBlockerSuffices = false; ///< No subtask counts towards the minimum, so the first to return sets it.
    Millis newest = kNoWatermark;    ///< The newest timestamp that any generator has seen.

    /// The watermark that fires the window.
    Millis neededWatermark() const { return window->end - 1; }
};

/// Quick enough for every frame.
Diagnosis diagnose(const Trace& trace, const State& state, const WindowsAt& windows);
Diagnosis diagnose(const Trace& trace, Step step);

} // namespace tideline
