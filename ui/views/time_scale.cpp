#include "ui/views/time_scale.h"

#include "core/scenario/limits.h"
#include "core/scenario/spread.h"
#include "core/trace/trace.h"
#include "core/trace/window_assigner.h"

#include <cmath>

namespace tideline {
namespace {

constexpr double kShortestSpan = 4;
constexpr double kLongestSpan = 9e18; // so that the distance between two visible times fits 64 bits
constexpr double kFurthest = 6e18;    // a little past the largest timestamp

Millis shifted(Millis origin, double offset) {
    const double sum = static_cast<double>(origin) + offset;
    if (std::abs(sum) > kFurthest || std::abs(offset) > kFurthest) {
        return static_cast<Millis>(std::clamp(sum, -kFurthest, kFurthest));
    }
    return origin + static_cast<Millis>(offset);
}

TimeRange rebased(Millis origin, double from, double span) {
    const double whole = std::floor(from);
    return {shifted(origin, whole), from - whole, from - whole + span};
}

/// The extremes of the timestamps that lie anywhere near the middle half of them.
std::pair<Millis, Millis> bulkOf(const Records& records, Millis windowLength) {
    constexpr double kFence = 12;
    const Spread middle = middleHalfOf(records.timestamps);
    const double reach = kFence * std::max({middle.width(), static_cast<double>(windowLength), 10.0});
    const Millis lowest = shifted(middle.low, -reach);
    const Millis highest = shifted(middle.high, reach);
    std::pair bulk(middle.low, middle.high);
    for (const Millis timestamp : records.timestamps) {
        if (timestamp >= lowest && timestamp <= highest) {
            bulk = {std::min(bulk.first, timestamp), std::max(bulk.second, timestamp)};
        }
    }
    // Small numbers read best from 0, which also leaves room for the first watermarks.
    return {bulk.first > 0 && bulk.first <= bulk.second / 3 ? 0 : bulk.first, bulk.second};
}

/// Widens a stretch to the bounds of the windows at its ends.
TimeRange withWindows(const Settings& settings, bool applies, Millis first, Millis last) {
    if (applies && settings.windowKind() == WindowKind::Session) {
        last += settings[Field::Gap];
    } else if (applies) {
        const WindowAssigner assigner(settings);
        last = std::max(last, assigner.latestStart(last) + assigner.size);
        first = std::min(first, assigner.latestStart(first - assigner.size) + assigner.slide);
    }
    return TimeRange::around(first, last);
}

} // namespace

TimeRange TimeRange::around(Millis first, Millis last) {
    constexpr double kMargin = 0.035;
    const double span = std::max(static_cast<double>(last) - static_cast<double>(first), 2 * kShortestSpan);
    return rebased(first, -kMargin * span, std::min((1 + 2 * kMargin) * span, kLongestSpan));
}

TimeRange TimeRange::zoomed(double factor, double anchor) const {
    const double length = std::clamp(span() * factor, kShortestSpan, kLongestSpan);
    return rebased(origin, from + (span() - length) * anchor, length);
}

TimeRange TimeRange::panned(double fraction) const {
    return rebased(origin, from + span() * fraction, span());
}

Axes fittedAxes(const Trace& trace) {
    const Settings& settings = trace.settings();
    const bool inEventTime = settings.hasEventTimeWindow();
    const Millis length = !inEventTime ? 0 : settings.windowLength();
    const auto [first, last] =
        trace.records().empty() ? std::pair<Millis, Millis>(0, 20) : bulkOf(trace.records(), length);
    const Millis lastArrival = trace.schedule->end - settings[Field::RunOn];
    const TimeRange clockWindows = withWindows(settings, settings.hasProcessingTimeWindow(), 0, lastArrival);
    const TimeRange wholeRun = TimeRange::around(0, trace.schedule->end);
    return {withWindows(settings, inEventTime, first, last),
            clockWindows.span() > wholeRun.span() ? clockWindows : wholeRun};
}

TimeScale::TimeScale(const TimeRange& range, qreal first, qreal last)
    : range_(range), first_(first), last_(last), pixelsPerMilli_((last - first) / range.span()) {}

qreal TimeScale::clamped(Millis time) const {
    return std::clamp((*this)(time), std::min(first_, last_), std::max(first_, last_));
}

Millis TimeScale::timeAt(qreal pixel) const {
    return shifted(range_.origin, std::round(range_.from + (pixel - first_) / pixelsPerMilli_));
}

Millis TimeScale::earliest() const {
    return shifted(range_.origin, std::ceil(range_.from));
}

Millis TimeScale::latest() const {
    return shifted(range_.origin, std::floor(range_.to));
}

Millis TimeScale::roundSpacing(qreal pixels, bool clockTimes) const {
    constexpr Millis kDay = 86'400'000;
    constexpr Millis kClockSeconds[] = {1,   2,   5,    10,   15,   30,     60,     120,   300,
                                        600, 900, 1800, 3600, 7200, 14'400, 28'800, 43'200};
    const double least = pixels / std::abs(pixelsPerMilli_);
    const bool onDial = clockTimes && least > 500;
    for (const Millis seconds : kClockSeconds) {
        if (onDial && static_cast<double>(seconds * 1000) >= least) {
            return seconds * 1000;
        }
    }
    return roundedUp(least, onDial ? kDay : 1);
}

QList<Millis> TimeScale::ticks(Millis spacing, Millis offset) const {
    QList<Millis> found;
    for (Millis time = earliest() + floorMod(-(earliest() + offset), spacing); time <= latest(); time += spacing) {
        found += time;
    }
    return found;
}

} // namespace tideline
