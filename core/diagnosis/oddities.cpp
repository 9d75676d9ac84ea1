#include "core/diagnosis/oddities.h"

#include "core/diagnosis/diagnosis.h"
#include "core/diagnosis/late_record.h"
#include "core/scenario/spread.h"
#include "core/trace/generator_of.h"

namespace tideline {
namespace {

// A jump ahead is only odd if the records after it fall back. It takes less of one when most of them are then late.
std::optional<Oddity> farFuture(const Trace& trace, const Spread& bulk) {
    constexpr double kFar = 2;
    constexpr double kVeryFar = 20;
    const Position count = trace.schedule->size();
    const bool inSource = trace.settings().watermarksInSource();
    const double spread = std::max({bulk.width(), static_cast<double>(trace.settings().windowLength()), 1.0});
    const auto lead = [&](Position position) {
        return (static_cast<double>(trace.timestamp(position)) - static_cast<double>(bulk.high)) / spread;
    };
    for (Position position = 0; position + 1 < count; ++position) {
        if (lead(position) > kFar && lead(position + 1) <= kFar && generatorOf(trace, inSource, position)) {
            const std::size_t late = trace.lateRecords.size() - trace.lateCount(position + 1);
            if (lead(position) > kVeryFar || (late > 1 && 2 * late >= count - position - 1)) {
                return Oddity{Oddity::Kind::FarFuture, position, trace.stepOf(position), late};
            }
        }
    }
    return std::nullopt;
}

/// The first of the records that pass a test, and their number.
template <typename Test>
std::optional<Oddity> recordsWhere(const Trace& trace, Oddity::Kind kind, Test isOdd) {
    std::optional<Oddity> found;
    for (Position position = 0; position < trace.schedule->size(); ++position) {
        if (isOdd(position)) {
            found = found ? found : Oddity{kind, position, trace.stepOf(position), 0};
            ++found->count;
        }
    }
    return found;
}

bool isRecentInSeconds(Millis time) {
    constexpr Millis kYear2000 = 946'684'800;
    constexpr Millis kYear2100 = 4'102'444'800;
    return time >= kYear2000 && time < kYear2100;
}

// Either most timestamps are in seconds, or some are among others in milliseconds.
std::optional<Oddity> inSeconds(const Trace& trace, const Spread& bulk) {
    if (!isRecentInSeconds(bulk.median) && !isRecentInSeconds(bulk.median / 1000)) {
        return std::nullopt;
    }
    return recordsWhere(trace, Oddity::Kind::Seconds,
                        [&](Position position) { return isRecentInSeconds(trace.timestamp(position)); });
}

// The minimum can only pass a generator that idleness has left out.
std::optional<Oddity> lateByIdleness(const Trace& trace) {
    const Settings& settings = trace.settings();
    if (settings[Field::IdleTimeout] == 0 || trace.lateRecords.empty()) {
        return std::nullopt;
    }
    const bool inSource = settings.watermarksInSource();
    std::vector<Millis> newest(generatorCount(trace), kNoWatermark);
    return recordsWhere(trace, Oddity::Kind::LateByIdleness, [&](Position position) {
        const auto generator = generatorOf(trace, inSource, position);
        if (!generator) {
            return false;
        }
        const Millis timestamp = trace.timestamp(position);
        newest[*generator] = std::max(newest[*generator], timestamp);
        return trace.passages[position].verdict == Verdict::Late &&
               newest[*generator] < lateFrom(settings, timestamp) + settings.watermarkLag();
    });
}

std::optional<Oddity> idleAtEnd(const Trace& trace) {
    if (!trace.settings().inputEnds() || !trace.settings().hasEventTimeWindow()) {
        return std::nullopt;
    }
    const std::size_t open = diagnose(trace, trace.lastStep()).open;
    return open > 0 ? std::optional(Oddity{Oddity::Kind::IdleAtEnd, kNoPosition, trace.lastStep(), open})
                    : std::nullopt;
}

} // namespace

std::vector<Oddity> findOddities(const Trace& trace) {
    std::vector<Oddity> oddities;
    if (trace.schedule->size() == 0 || trace.settings().hasProcessingTimeWindow()) {
        return oddities;
    }
    const std::vector<Millis> sample = sortedSampleOf(trace.schedule->timestamp);
    const std::size_t last = sample.size() - 1;
    const Spread bulk{sample[last / 10], sample[last / 2], sample[last * 9 / 10]};
    for (const auto& oddity :
         {farFuture(trace, bulk), inSeconds(trace, bulk), lateByIdleness(trace), idleAtEnd(trace)}) {
        if (oddity) {
            oddities.push_back(*oddity);
        }
    }
    return oddities;
}

} // namespace tideline
