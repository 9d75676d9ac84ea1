#pragma once

#include "core/trace/trace.h"

#include <atomic>
#include <exception>

namespace tideline {

/// A limit that only running the job can reveal.
struct RunLimitExceeded : std::exception {
    enum class Limit { Windows, Firings };
    explicit RunLimitExceeded(Limit which) : limit(which) {}
    Limit limit;
};

struct Cancelled : std::exception {};

inline void stopIfCancelled(const std::atomic<bool>* cancel) {
    if (cancel != nullptr && cancel->load(std::memory_order_relaxed)) {
        throw Cancelled();
    }
}

struct SimulateOptions {
    /// Once this is set, from any thread, simulate() throws Cancelled.
    const std::atomic<bool>* cancel = nullptr;
    /// An earlier run, whose order of arrival is shared if the input is the same.
    const Trace* earlier = nullptr;
};

/// Runs a valid scenario as Flink would. A pure function, safe on any thread.
SharedTrace simulate(const Scenario& scenario, const SimulateOptions& options = {});

} // namespace tideline
