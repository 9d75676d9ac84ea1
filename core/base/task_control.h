#pragma once

#include "core/engine/simulate.h"

#include <atomic>
#include <functional>

namespace tideline {

/// How a long job on a worker thread is followed and stopped.
struct TaskControl {
    /// Once this is set, from any thread, the job throws Cancelled.
    const std::atomic<bool>* cancel = nullptr;
    /// Called on the job's thread with the part done, from 0 to 1.
    std::function<void(double)> progress = {};
};

} // namespace tideline
