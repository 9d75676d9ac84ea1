#include "core/diagnosis/blockers.h"

#include "core/scenario/limits.h"

#include <map>

namespace tideline {
namespace {

enum class Flow : std::uint8_t { Open, Paused, Stopped };

std::vector<Flow> flowsAt(const Trace& trace, const StepInfo& at) {
    // The last step stands for the rest of the run, in which a pause may yet begin.
    const Millis clock = at.step == trace.lastStep() ? trace.schedule->end : at.clock;
    const std::span<const Topic> topics = trace.scenario.topics();
    std::vector<Flow> flows(trace.topology.partitions.size(), Flow::Open);
    for (const Pause& pause : trace.scenario.pauses) {
        if (pause.from <= clock && clock < pause.until.value_or(kNever)) {
            const auto topic = std::ranges::find(topics, pause.topic, &Topic::name) - topics.begin();
            flows[trace.topology.firstPartitionOf[topic] + pause.partition] =
                pause.until ? Flow::Paused : Flow::Stopped;
        }
    }
    return flows;
}

// An idle partition that has had a record since the last tick counts again from the next.
std::vector<bool> activePartitions(const Trace& trace, const State& state) {
    std::vector<bool> active;
    active.reserve(state.partitions.size());
    for (const Progress& progress : state.partitions) {
        active.push_back(!progress.idle);
    }
    const Millis interval = trace.settings()[Field::Interval];
    if (interval > 0 && std::ranges::any_of(state.partitions, &Progress::idle)) {
        const Schedule& schedule = *trace.schedule;
        const Millis lastTick = state.at.clock - state.at.clock % interval;
        for (Position next = state.at.arrived; next > 0 && schedule.clock[next - 1] >= lastTick; --next) {
            active[schedule.partition[next - 1]] = true;
        }
    }
    return active;
}

class BlockerSearch {
public:
    BlockerSearch(const Trace& trace, const State& state, Diagnosis& diagnosis)
        : trace_(trace), settings_(trace.settings()), state_(state), diagnosis_(diagnosis),
          target_(diagnosis.neededWatermark()), flows_(flowsAt(trace, state.at)),
          active_(activePartitions(trace, state)),
          rebalanced_(!settings_.watermarksInSource() && settings_.rebalancesAfterSource()) {
        if (rebalanced_) {
            findDealtPartitions();
        }
    }

    void run() {
        if (!settings_.sendsWatermarks()) {
            for (int subtask = 0; subtask < settings_.generatingSubtasks(); ++subtask) {
                diagnosis_.blockers.push_back({subtask, Cause::NoWatermarks, feeding(subtask)});
            }
            return;
        }
        addWhere([this](int subtask) { return counts(subtask) ? sent(subtask) < target_ : returnsShort(subtask); });
        // Otherwise no subtask counts towards the minimum, and the nearest to doing so are the ones to name.
        diagnosis_.anyBlockerSuffices = diagnosis_.blockers.empty();
        addWhere([this](int subtask) { return pending(subtask) >= target_; });
        addWhere([this](int subtask) { return !state_.subtasks[subtask].idle || pending(subtask); });
        allIdle_ = true;
        addWhere([](int) { return true; });
        std::ranges::sort(diagnosis_.blockers, {},
                          [](const Blocker& one) { return std::pair(one.cause, one.subtask); });
    }

private:
    Millis sent(int subtask) const { return state_.subtasks[subtask].watermark; }
    std::optional<Millis> pending(int subtask) const { return pendingWatermark(trace_, state_, subtask); }
    bool counts(int subtask) const { return !state_.subtasks[subtask].idle && sent(subtask) >= diagnosis_.watermark; }

    /// Whether a subtask that is left out needs no further record to count again, with too low a watermark.
    /// In the source, any of its partitions sets that watermark once the slower ones time out.
    bool returnsShort(int subtask) const {
        const auto isShort = [&](Millis watermark) {
            return watermark > sent(subtask) && watermark >= diagnosis_.watermark && watermark < target_;
        };
        if (!settings_.watermarksInSource()) {
            return isShort(pending(subtask).value_or(kNoWatermark));
        }
        return std::ranges::any_of(trace_.topology.partitionsOf[subtask], [&](PartitionId partition) {
            const Intake& intake = state_.partitionIntake[partition];
            return active_[partition] && intake.count > 0 && isShort(intake.newest - settings_.watermarkLag());
        });
    }

    /// Adds the subtasks that pass the test, unless an earlier test has found some.
    template <typename Test>
    void addWhere(Test blocks) {
        if (!diagnosis_.blockers.empty()) {
            return;
        }
        for (int subtask = 0; subtask < settings_.generatingSubtasks(); ++subtask) {
            if (blocks(subtask)) {
                addSubtask(subtask);
            }
        }
    }

    void addSubtask(int subtask) {
        // An idle subtask returns only with a watermark above its last.
        const Millis needs = std::max(target_, sent(subtask) + 1) + settings_.watermarkLag();
        std::vector<PartitionId> partitions = feeding(subtask);
        if (partitions.empty()) {
            if (!allIdle_) {
                const std::vector<PartitionId>& read = trace_.topology.partitionsOf[subtask];
                diagnosis_.blockers.push_back({subtask, read.empty() ? Cause::NoPartition : Cause::FilteredOut, read});
            }
        } else if (std::ranges::any_of(partitions, [&](PartitionId id) { return !active_.empty() && active_[id]; })) {
            addActivePartitions(subtask, partitions, needs);
        } else {
            const Intake& intake = state_.subtaskIntake[subtask];
            add({subtask, causeOf(intake, needs), std::move(partitions), needs, intake, false, rebalanced_});
        }
    }

    void addActivePartitions(int subtask, const std::vector<PartitionId>& partitions, Millis needs) {
        std::map<Cause, Blocker> byCause;
        for (const PartitionId partition : partitions) {
            const bool passed = state_.partitions[partition].watermark >= needs - settings_.watermarkLag();
            if (!active_[partition] || (passed && !state_.partitions[partition].idle)) {
                continue;
            }
            const Intake& intake = state_.partitionIntake[partition];
            const Cause cause = causeOf(intake, needs);
            Blocker& blocker =
                byCause.try_emplace(cause, Blocker{subtask, cause, {}, needs, intake, true}).first->second;
            blocker.partitions.push_back(partition);
            blocker.slowest = std::ranges::min(blocker.slowest, intake, {}, &Intake::newest);
        }
        for (auto& [cause, blocker] : byCause) {
            add(std::move(blocker));
        }
    }

    Cause causeOf(const Intake& intake, Millis needs) const {
        if (allIdle_) {
            return Cause::AllIdle;
        }
        if (intake.newest >= needs) {
            return Cause::AwaitingTick;
        }
        if (intake.count == 0 && !rebalanced_) {
            return Cause::SilentPartition;
        }
        return diagnosis_.newest >= needs ? Cause::Lagging : Cause::AwaitingData;
    }

    // No record comes through a pause that never ends, and none lies beyond the limit of timestamps.
    void add(Blocker blocker) {
        const auto flowOf = [this](PartitionId partition) { return flows_[partition]; };
        const auto [best, worst] = std::ranges::minmax(blocker.partitions, {}, flowOf);
        const Flow flow = blocker.cause == Cause::AwaitingTick ? Flow::Open : flowOf(blocker.needsEach ? worst : best);
        if (!blocker.needsEach && blocker.cause != Cause::AwaitingTick) {
            std::erase_if(blocker.partitions, [&](PartitionId partition) { return flowOf(partition) != flow; });
        }
        blocker.paused = flow != Flow::Open;
        if (flow == Flow::Stopped || *blocker.needs > limits::kTimestamp) {
            blocker.needs.reset();
        }
        diagnosis_.blockers.push_back(std::move(blocker));
    }

    /// The partitions whose records can reach a subtask's generators.
    std::vector<PartitionId> feeding(int subtask) const {
        if (rebalanced_) {
            return dealt_;
        }
        std::vector<PartitionId> partitions = trace_.topology.partitionsOf[subtask];
        if (!settings_.watermarksInSource()) {
            std::erase_if(partitions, [this](PartitionId partition) { return !isWindowed(partition); });
        }
        return partitions;
    }

    void findDealtPartitions() {
        constexpr std::size_t kMostListed = 16;
        for (PartitionId partition = 0; partition < flows_.size(); ++partition) {
            if (isWindowed(partition)) {
                dealt_.push_back(partition);
            }
        }
        const std::size_t listed = std::min(kMostListed, dealt_.size());
        std::ranges::partial_sort(dealt_, dealt_.begin() + listed, {}, [this](PartitionId partition) {
            return std::tuple(flows_[partition], state_.partitionIntake[partition].count == 0, partition);
        });
        dealt_.resize(listed);
    }

    bool isWindowed(PartitionId partition) const {
        return trace_.topology.partitions[partition].role == TopicRole::Windowed;
    }

    const Trace& trace_;
    const Settings& settings_;
    const State& state_;
    Diagnosis& diagnosis_;
    Millis target_;
    std::vector<Flow> flows_;
    std::vector<bool> active_; ///< By partition; empty unless watermarks are made in the source.
    bool rebalanced_;
    bool allIdle_ = false;
    std::vector<PartitionId> dealt_;
};

} // namespace

void findBlockers(const Trace& trace, const State& state, Diagnosis& diagnosis) {
    BlockerSearch(trace, state, diagnosis).run();
}

} // namespace tideline
