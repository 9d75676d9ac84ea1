#include "core/diagnosis/sweeps.h"

#include "core/diagnosis/release.h"
#include "core/diagnosis/trial.h"
#include "core/scenario/limits.h"
#include "core/scenario/spread.h"

#include <numeric>

namespace tideline {
namespace {

template <typename Point, typename Values, typename Measure>
std::vector<Point> sweep(const Trace& trace, Field field, const Values& values, const std::atomic<bool>* cancel,
                         const std::function<void(const Point&)>& progress, Measure measure) {
    std::vector<Point> points;
    for (const auto value : values) {
        Scenario variation = trace.scenario;
        variation.settings.set(field, value);
        if (const SharedTrace run = tryVariation(trace, variation, cancel)) {
            points.push_back(measure(*run));
            if (progress) {
                progress(points.back());
            }
        }
    }
    return points;
}

/// The records that were the newest so far when they reached the windows.
std::vector<Position> newestSoFar(const Trace& trace) {
    std::vector<Position> positions;
    Millis newest = kNoWatermark;
    for (Position position = 0; position < trace.schedule->size(); ++position) {
        if (trace.timestamp(position) > newest && trace.passages[position].verdict != Verdict::Filtered) {
            newest = trace.timestamp(position);
            positions.push_back(position);
        }
    }
    return positions;
}

std::optional<double> meanWait(const Trace& run, const std::vector<Position>& newest) {
    double total = 0;
    std::size_t count = 0;
    const auto add = [&](const Window& window, Millis end, Millis firedAt) {
        const auto past = std::ranges::lower_bound(newest, end, {}, [&](Position at) { return run.timestamp(at); });
        if (past != newest.end()) {
            const Millis dueAt = run.schedule->clock[std::max(*past, window.firstMember)];
            total += static_cast<double>(std::max<Millis>(firedAt - dueAt, 0));
            ++count;
        }
    };
    for (const Firing& firing : run.firings) {
        if (firing.previous == kNoFiring) {
            add(run.windows[firing.window], firing.end, run.stepInfo(firing.step).clock);
        }
    }
    for (const Window& window : run.windows) {
        if (window.lastFiring == kNoFiring && window.mergedInto == kNoWindow) {
            add(window, window.end, run.schedule->end);
        }
    }
    return count > 0 ? std::optional(total / static_cast<double>(count)) : std::nullopt;
}

} // namespace

std::vector<ParallelismPoint> sweepParallelism(const Trace& trace, int least, int most, const std::atomic<bool>* cancel,
                                               const std::function<void(const ParallelismPoint&)>& progress) {
    std::vector<int> values(std::max(most - least + 1, 0));
    std::iota(values.begin(), values.end(), least);
    return sweep(trace, Field::Parallelism, values, cancel, progress, [](const Trace& run) {
        const Health health = diagnose(run, run.lastStep()).health;
        const bool works = health == Health::Healthy || (health == Health::HeldBack && !run.firings.empty());
        return ParallelismPoint{run.settings().parallelism(), works, windowsFired(run), run.lateRecords.size()};
    });
}

std::vector<DelayPoint> sweepDelay(const Trace& trace, std::span<const Millis> delays, const std::atomic<bool>* cancel,
                                   const std::function<void(const DelayPoint&)>& progress) {
    const auto newest = trace.settings().hasEventTimeWindow() ? newestSoFar(trace) : std::vector<Position>();
    return sweep(trace, Field::Delay, delays, cancel, progress, [&](const Trace& run) {
        return DelayPoint{run.settings()[Field::Delay], run.lateRecords.size(), windowsFired(run),
                          meanWait(run, newest)};
    });
}

std::vector<Millis> delaysToSweep(const Trace& trace, int count) {
    const Millis current = trace.settings()[Field::Delay];
    const auto disorder = static_cast<Millis>(disorderOf(trace.schedule->timestamp, limits::kDuration));
    const Millis reach = std::max({disorder, current, trace.settings().windowLength() / 2, Millis{1}});
    const Millis step = roundedUp(static_cast<double>(reach + 1) / std::max(count - 1, 1));
    std::vector<Millis> delays;
    for (Millis delay = 0; delay <= std::min(reach + step, limits::kDuration); delay += step) {
        delays.push_back(delay);
    }
    if (const auto place = std::ranges::lower_bound(delays, current); place == delays.end() || *place != current) {
        delays.insert(place, current);
    }
    return delays;
}

} // namespace tideline
