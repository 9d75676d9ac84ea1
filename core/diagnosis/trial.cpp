#include "core/diagnosis/trial.h"

#include "core/base/error.h"
#include "core/diagnosis/diagnosis.h"
#include "core/files/validation.h"
#include "core/scenario/limits.h"

namespace tideline {

SharedTrace tryVariation(const Trace& base, const Scenario& variation, const std::atomic<bool>* cancel) {
    stopIfCancelled(cancel);
    try {
        return simulateChecked(variation, {cancel, &base});
    } catch (const Error&) {
        return nullptr;
    }
}

Millis settlingTime(const Settings& settings) {
    if (!settings.hasEventTimeWindow()) {
        return settings.windowLength();
    }
    if (settings.inputEnds()) {
        return 0; // waiting could only let a source go idle, and miss the end
    }
    // One tick sees the last record, the next starts the idle timer, and the first after the timeout ends it.
    const Millis interval = settings[Field::Interval];

    return std::min(settings.detectsIdleness() ? settings[Field::IdleTimeout] + 3 * interval : interval,
                    limits::kDuration);
}

} // namespace tideline
