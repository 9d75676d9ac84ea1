#include "core/engine/simulate.h"

#include "core/engine/arrivals.h"
#include "core/engine/generators.h"
#include "core/engine/routing.h"

namespace tideline {
namespace {

/// The job's parts wired together under one virtual clock.
class Job {
public:
    Job(Trace& trace, const std::atomic<bool>* cancel)
        : trace_(trace), records_(trace.records()), schedule_(*trace.schedule), cancel_(cancel), recorder_{trace},
          windows_(recorder_), shuffle_(recorder_, windows_), generators_(recorder_, shuffle_),
          afterSource_(trace.settings().sourceParallelism(), trace.settings().parallelism()),
          afterWatermarks_(trace.settings().parallelism(), trace.settings().parallelism()),
          inSource_(trace.settings().watermarksInSource()), dealsAfterSource_(trace.settings().rebalancesAfterSource()),
          dealsAfterWatermarks_(trace.settings().rebalance() == Rebalance::AfterWatermarks),
          hasWindow_(trace.settings().hasWindow()), needsValues_(trace.settings().aggregate() != Aggregate::Count),
          processSeesMinimum_(trace.processSeesMinimum()) {}

    // Inlining the whole way of a record into this loop is worth about a third of the time.
    [[gnu::flatten]] void run() {
        trace_.clockSteps.push_back({0, 0, 0, StepKind::Start});
        const Position count = schedule_.size();
        trace_.passages.resize(count);
        for (Position position = 0; position < count; ++position) {
            runClockTo(schedule_.clock[position], position);
            stopIfCancelled(cancel_);
            ++recorder_.step;
            read(position, trace_.passages[position]);
        }
        runClockTo(schedule_.end, count);
        if (trace_.settings().inputEnds()) {
            trace_.clockSteps.push_back({schedule_.end, ++recorder_.step, count, StepKind::EndOfInput});
            generators_.onEndOfInput();
        }
    }

private:
    // Within one millisecond: ticks, then window timers, then records.
    void runClockTo(Millis clock, Position arrived) {
        while (std::min(generators_.nextTick(), windows_.nextTimer()) <= clock) {
            runNextInstant(arrived);
        }
    }

    void runNextInstant(Position arrived) {
        const Millis tick = generators_.nextTick();
        const Millis timer = windows_.nextTimer();
        const std::size_t entries = recorder_.entries();
        ++recorder_.step;
        if (tick <= timer) {
            generators_.onTick(tick);
        } else {
            windows_.onClock(timer);
        }
        if (recorder_.entries() == entries) {
            --recorder_.step; // what changes nothing is not a step
        } else {
            trace_.clockSteps.push_back(
                {std::min(tick, timer), recorder_.step, arrived, tick <= timer ? StepKind::Tick : StepKind::Timers});
        }
    }

    void read(Position position, Passage& passage) {

        const PartitionId partition = schedule_.partition[position];
        const Millis timestamp = schedule_.timestamp[position];
        const Millis clock = schedule_.clock[position];
        const Partition& origin = trace_.topology.partitions[partition];
        const auto source = static_cast<std::uint16_t>(origin.sourceSubtask);

        if (origin.role == TopicRole::Filtered) {
            if (inSource_) {
                generators_.onRecord(partition, timestamp, clock);
            }
            passage = {inSource_ || !dealsAfterSource_ ? source : kNoSubtask, kNoSubtask, kNoSubtask,
                       Verdict::Filtered};
            return;
        }
        const std::uint16_t dealt = dealsAfterSource_ ? afterSource_.deal(source) : source;
        const std::uint16_t process = dealsAfterWatermarks_ ? afterWatermarks_.deal(dealt) : dealt;
        const std::uint32_t generator = inSource_ ? partition : dealt;
        passage.generating = inSource_ ? source : dealt;
        passage.dealt = dealt;
        passage.process = process;
        Verdict verdict = timestamp < generators_.newestTimestamp(generator) ? Verdict::OutOfOrder : Verdict::InOrder;
        if (hasWindow_) {
            const double value = needsValues_ ? records_.values[schedule_.recordAt(position)] : 0;
            verdict = windows_.onRecord({timestamp, value, schedule_.key[position], position}, clock, verdict);
        } else if (timestamp <= (processSeesMinimum_ ? shuffle_.watermark() : generators_.watermarkOf(process))) {
            verdict = Verdict::Behind;
        }
        generators_.onRecord(generator, timestamp, clock);
        passage.verdict = verdict;
    }

    Trace& trace_;
    const Records& records_;
    const Schedule& schedule_;
    const std::atomic<bool>* cancel_;
    Recorder recorder_;
    WindowOperator windows_;
    Shuffle shuffle_;
    Generators generators_;
    RoundRobin afterSource_;
    RoundRobin afterWatermarks_;
    bool inSource_;
    bool dealsAfterSource_;
    bool dealsAfterWatermarks_;
    bool hasWindow_;
    bool needsValues_;
    bool processSeesMinimum_;
};

} // namespace

SharedTrace simulate(const Scenario& scenario, const SimulateOptions& options) {
    auto trace = std::make_shared<Trace>();
    trace->scenario = scenario;
    trace->topology = topologyOf(scenario);
    trace->schedule = options.earlier != nullptr && haveSameInput(options.earlier->scenario, scenario)
                          ? options.earlier->schedule
                          : std::make_shared<const Schedule>(scheduleOf(scenario, trace->topology));
    // Room for the usual number, so that the log is not copied as it grows. What is never written costs nothing.
    trace->changes.reserve(trace->schedule->size());
    Job(*trace, options.cancel).run();
    addCheckpoints(*trace);
    return trace;
}

} // namespace tideline
