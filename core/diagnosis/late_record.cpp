#include "core/diagnosis/late_record.h"

#include "core/engine/window_operator.h"
#include "core/scenario/limits.h"
#include "core/trace/generator_of.h"

namespace tideline {
namespace {

bool isMinimumRise(const Change& change) {
    return change.holder() == Holder::Minimum && change.kind() == ChangeKind::Rose;
}

struct Arrival {
    Position position;
    Millis watermark;
};

/// The records of one key up to and including `last`, each with the watermark that it met.
std::vector<Arrival> arrivalsOfKey(const Trace& trace, Position last) {
    std::vector<Arrival> arrivals;
    auto change = trace.changes.begin();
    Millis watermark = kNoWatermark;
    for (Position position = 0; position <= last; ++position) {
        if (trace.key(position) == trace.key(last) && trace.passages[position].verdict != Verdict::Filtered) {
            for (const Step step = trace.stepOf(position); change != trace.changes.end() && change->step < step;
                 ++change) {
                watermark = isMinimumRise(*change) ? change->watermark : watermark;
            }
            arrivals.push_back({position, watermark});
        }
    }
    return arrivals;
}

/// Runs the window operator alone over one key, with windows kept `extra` longer, to see if the last record gets in.
bool joinsWith(const Trace& trace, const std::vector<Arrival>& arrivals, Millis extra) {
    Trace scratch;
    scratch.scenario = trace.scenario;
    scratch.topology = trace.topology;
    scratch.schedule = trace.schedule;
    Recorder recorder{scratch};
    WindowOperator windows(recorder);
    Verdict verdict = Verdict::Late;
    for (const auto& [position, watermark] : arrivals) {
        if (watermark != kNoWatermark) {
            windows.onWatermark(watermark - extra);
        }
        verdict = windows.onRecord({trace.timestamp(position), 0, trace.key(position), position}, 0, Verdict::InOrder);
    }
    return verdict != Verdict::Late && verdict != Verdict::BetweenWindows;
}

// More delay lowers every watermark by as much, idleness or not, and more lateness keeps every window as much
// longer, so one number serves for both. A session can be saved with less, by merging into one that is still there.
Millis extraToSave(const Trace& trace, Position position, const LateRecord& late) {
    Millis enough = std::min(late.watermark, late.closedBy + limits::kDuration) - late.closedBy + 1;
    if (trace.settings().windowKind() == WindowKind::Session) {
        const std::vector<Arrival> arrivals = arrivalsOfKey(trace, position);
        for (Millis tooLittle = 0; tooLittle + 1 < enough;) {
            const Millis middle = tooLittle + (enough - tooLittle) / 2;
            (joinsWith(trace, arrivals, middle) ? enough : tooLittle) = middle;
        }
    }
    return enough;
}

void findMover(const Trace& trace, Position position, LateRecord& late) {
    const bool inSource = trace.settings().watermarksInSource();
    const Millis enough = late.closedBy + trace.settings().watermarkLag();
    const Position arrived = trace.stepInfo(late.closedAt).arrived;
    std::vector<bool> crossed(generatorCount(trace));
    for (Position earlier = 0; earlier < arrived; ++earlier) {
        const auto generator = generatorOf(trace, inSource, earlier);
        if (generator && trace.timestamp(earlier) >= enough && !crossed[*generator]) {
            crossed[*generator] = true;
            late.mover = earlier;
        }
    }
    late.leftOutAsIdle = !crossed[*generatorOf(trace, inSource, position)];
}

} // namespace

Millis lateFrom(const Settings& settings, Millis timestamp) {
    const Millis end = settings.windowKind() == WindowKind::Session
                           ? timestamp + settings[Field::Gap]
                           : WindowAssigner(settings).latestStart(timestamp) + settings[Field::Size];
    return std::max(end - 1, timestamp) + settings.lateness();
}

LateRecord explainLate(const Trace& trace, Position position) {
    const Settings& settings = trace.settings();
    const Millis timestamp = trace.timestamp(position);
    LateRecord late{};
    late.watermark = stateAt(trace, trace.stepOf(position) - 1).minimum.watermark;
    late.closedBy = lateFrom(settings, timestamp);
    late.closedAt = std::ranges::find_if(trace.changes, [&](const Change& change) {
                        return isMinimumRise(change) && change.watermark >= late.closedBy;
                    })->step;
    findMover(trace, position, late);
    late.betweenWindows = settings.windowKind() == WindowKind::Sliding &&
                          WindowAssigner(settings).latestStart(timestamp) + settings[Field::Size] <= timestamp;
    if (!late.betweenWindows) {
        const Millis extra = extraToSave(trace, position, late);
        const auto raised = [&](Field field) {
            return settings[field] + extra <= limits::kDuration ? std::optional(settings[field] + extra) : std::nullopt;
        };
        late.savingDelay = raised(Field::Delay);
        late.savingLateness = raised(Field::Lateness);
    }
    return late;
}

} // namespace tideline
