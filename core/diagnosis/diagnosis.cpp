#include "core/diagnosis/diagnosis.h"

#include "core/diagnosis/blockers.h"
#include "core/trace/generator_of.h"

namespace tideline {
namespace {

// A session may be merged into another before it fires.
std::optional<Step> nextFiring(const Trace& trace, WindowId id, Step after) {
    std::optional<Step> found;
    for (; id != kNoWindow && !found; id = trace.windows[id].mergedInto) {
        for (std::uint32_t index = trace.windows[id].lastFiring;
             index != kNoFiring && trace.firings[index].step > after; index = trace.firings[index].previous) {
            found = trace.firings[index].step;
        }
        after = trace.windows[id].closed - 1;
    }
    return found;
}

// One input always crosses the end of a window before the others. It has stopped only if they are a whole window
// further on, and have had two records each since it last moved.
bool hasStopped(const Trace& trace, const Diagnosis& diagnosis, const Blocker& blocker) {
    return !blocker.rebalanced && diagnosis.newest >= *blocker.needs + trace.settings().windowLength() &&
           diagnosis.at.arrived - blocker.slowest.newestPosition > 2 * generatorCount(trace);
}

Health healthOf(const Trace& trace, const Diagnosis& diagnosis) {
    const Settings& settings = trace.settings();
    const bool overdue = diagnosis.newest >= diagnosis.neededWatermark() + settings.watermarkLag();
    const bool passes = diagnosis.firesAt && trace.stepInfo(*diagnosis.firesAt).kind != StepKind::EndOfInput;

    const Health delayed = overdue ? Health::HeldBack : Health::Healthy;
    const Health quiet = passes || settings.detectsIdleness() ? delayed : Health::Stalled;

    const auto judge = [&](const Blocker& blocker) {
        switch (blocker.cause) {
        case Cause::NoWatermarks: return Health::Stalled;
        case Cause::AllIdle:
            return diagnosis.at.kind == StepKind::EndOfInput || (overdue && !passes) ? Health::Stalled
                                                                                     : Health::HeldBack;
        case Cause::Lagging: return !blocker.needs || hasStopped(trace, diagnosis, blocker) ? quiet : Health::HeldBack;
        case Cause::AwaitingData: return blocker.needs ? Health::Healthy : quiet;
        case Cause::AwaitingTick: return Health::Healthy;
        default: return quiet;
        }
    };
    Health worst = Health::Healthy;
    for (const Blocker& blocker : diagnosis.blockers) {
        worst = std::max(worst, judge(blocker));
    }
    return worst;
}

} // namespace

Diagnosis diagnose(const Trace& trace, const State& state, const WindowsAt& windows) {
    const WindowsAt::Waiting waiting = windows.waiting();
    Diagnosis diagnosis;
    diagnosis.at = state.at;
    diagnosis.watermark = state.minimum.watermark;
    diagnosis.open = waiting.count;
    diagnosis.window = waiting.earliest;
    diagnosis.newest = std::ranges::max(state.subtaskIntake, {}, &Intake::newest).newest;
    if (diagnosis.window) {
        diagnosis.firesAt = nextFiring(trace, diagnosis.window->id, state.at.step);
        if (trace.settings().hasEventTimeWindow()) {
            findBlockers(trace, state, diagnosis);
            diagnosis.health = healthOf(trace, diagnosis);
        }
    }
    return diagnosis;
}

Diagnosis diagnose(const Trace& trace, Step step) {
    const State state = stateAt(trace, step);
    return diagnose(trace, state, WindowsAt(trace, state));
}

} // namespace tideline
