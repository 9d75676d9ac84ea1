#include "core/engine/generators.h"

#include "core/trace/generator_of.h"

#include <bit>
#include <utility>

namespace tideline {

Generators::Generators(Recorder& recorder, Shuffle& shuffle)
    : recorder_(recorder), shuffle_(shuffle), inSource_(recorder.trace.settings().watermarksInSource()),
      emission_(recorder.trace.settings().emission()), lag_(recorder.trace.settings().watermarkLag()),
      interval_(recorder.trace.settings()[Field::Interval]), generators_(generatorCount(recorder.trace)),
      due_(generators_.size() / kWordBits + 1), dueWords_(due_.size() / kWordBits + 1),
      idleTimers_(recorder.trace.settings(), generators_.size()),
      spareDeadline_(inSource_ ? idleTimers_.firstDeadline() : kNever), comingTick_(interval_ > 0 ? interval_ : kNever),
      timersDue_(idleTimers_.next()) {
    const Settings& settings = recorder.trace.settings();
    const auto& partitionsOf = recorder.trace.topology.partitionsOf;
    const bool inSourceTask = inSource_ || !settings.rebalancesAfterSource();
    const auto count = static_cast<std::uint32_t>(settings.generatingSubtasks());
    for (std::uint32_t subtask = 0; subtask < count; ++subtask) {
        addSubtask(inSource_ ? std::span(partitionsOf[subtask]) : std::span<const std::uint32_t>(&subtask, 1));
        if (settings.connector() == Connector::FlinkKafkaConsumer && inSourceTask && partitionsOf[subtask].empty()) {
            subtasks_.back().unassigned = true;
            goIdle(static_cast<int>(subtask));
        }
    }
}

void Generators::addSubtask(std::span<const std::uint32_t> generators) {
    std::uint32_t slot = 0;
    for (const std::uint32_t index : generators) {
        generators_[index].rank = static_cast<std::uint32_t>(byRank_.size());
        generators_[index].slot = slot++;
        generators_[index].subtask = static_cast<std::uint16_t>(subtasks_.size());
        byRank_.push_back(index);
    }
    subtasks_.push_back({MinimumTree(generators.size()), generators.size()});
}

void Generators::markDue(std::uint32_t index) {
    const std::uint32_t rank = generators_[index].rank;
    due_[rank / kWordBits] |= std::uint64_t{1} << rank % kWordBits;
    dueWords_[rank / kWordBits / kWordBits] |= std::uint64_t{1} << rank / kWordBits % kWordBits;
}

template <typename Visit>
void Generators::takeDue(Visit visit) {
    for (std::size_t group = 0; group < dueWords_.size(); ++group) {
        for (std::uint64_t words = std::exchange(dueWords_[group], 0); words != 0; words &= words - 1) {
            const std::size_t word = group * kWordBits + std::countr_zero(words);
            for (std::uint64_t bits = std::exchange(due_[word], 0); bits != 0; bits &= bits - 1) {
                visit(byRank_[word * kWordBits + std::countr_zero(bits)]);
            }
        }
    }
}

void Generators::onTick(Millis tick) {
    idleTimers_.expire(tick, [this](std::uint32_t index) {
        if (!inSource_ || recorder_.trace.topology.partitions[index].role != TopicRole::Separate) {
            generators_[index].timedOut = true;
            markDue(index);
        }
    });
    timersDue_ = idleTimers_.next();
    tickDue_ = kNever;

    // A subtask combines its generators once all of them have run, and then runs its spare.
    int nextSpare = tick == spareDeadline_ ? 0 : static_cast<int>(subtasks_.size());
    int running = -1;
    const auto finishBefore = [&](int subtask) {
        if (running >= 0) {
            combine(running);
        }
        for (; nextSpare < subtask; ++nextSpare) {
            timeOutSpare(nextSpare);
        }
        running = subtask;
    };
    takeDue([&](std::uint32_t index) {
        Generator& generator = generators_[index];
        if (generator.subtask != running) {
            finishBefore(generator.subtask);
        }
        if (std::exchange(generator.timedOut, false)) {
            timeOut(index);
        } else {
            emitFrom(index);
        }
    });
    finishBefore(static_cast<int>(subtasks_.size()));
}

// Emitting makes a generator active again, even with an unchanged value.
void Generators::emitFrom(std::uint32_t index) {
    Generator& generator = generators_[index];
    Subtask& subtask = subtasks_[generator.subtask];
    if (std::exchange(generator.idle, false)) {
        ++subtask.activeCount;
        if (inSource_) {
            recorder_.change(Holder::Partition, index, ChangeKind::WentActive, generator.emitted);
        }
    }
    const Millis watermark = generator.newest - lag_;
    if (inSource_ && watermark > generator.emitted) {
        recorder_.change(Holder::Partition, index, ChangeKind::Rose, watermark);
    }
    generator.emitted = watermark;
    subtask.highest = std::max(subtask.highest, watermark);
    subtask.active.set(generator.slot, watermark);
}

void Generators::timeOut(std::uint32_t index) {
    Generator& generator = generators_[index];
    if (std::exchange(generator.idle, true)) {
        return;
    }
    Subtask& subtask = subtasks_[generator.subtask];
    --subtask.activeCount;
    subtask.active.set(generator.slot, MinimumTree::kLeftOut);
    if (inSource_) {
        recorder_.change(Holder::Partition, index, ChangeKind::WentIdle, generator.emitted);
    }
}

// The minimum over the active generators, and the maximum of them all once none is.
void Generators::combine(int subtask) {
    const Subtask& state = subtasks_[subtask];
    const bool allIdle = state.activeCount == 0;
    send(subtask, allIdle ? state.highest : state.active.minimum());
    if (allIdle) {
        goIdle(subtask);
    }
}

// A source subtask also runs a generator that sees no record, which counts only until a watermark is sent.
void Generators::timeOutSpare(int subtask) {
    if (subtasks_[subtask].sent == kNoWatermark) {
        goIdle(subtask);
    }
}

// Only a rising watermark is sent, and only that makes a subtask active again.
void Generators::send(int subtask, Millis watermark) {
    Subtask& state = subtasks_[subtask];
    if (watermark <= state.sent) {
        return;
    }
    if (std::exchange(state.idle, false)) {
        shuffle_.sendActive(subtask, state.sent);
    }
    state.sent = watermark;
    shuffle_.sendWatermark(subtask, watermark);
}

void Generators::goIdle(int subtask) {
    if (!std::exchange(subtasks_[subtask].idle, true)) {
        shuffle_.sendIdle(subtask, subtasks_[subtask].sent);
    }
}

// An idle source sends nothing. An assigner that only timed out wakes to pass the end on, if any source sent it.
void Generators::onEndOfInput() {
    const Trace& trace = recorder_.trace;
    const bool anySourceSends =
        trace.settings().connector() == Connector::KafkaSource ||
        std::ranges::any_of(trace.topology.partitionsOf, [](const auto& own) { return !own.empty(); });
    for (int subtask = 0; subtask < static_cast<int>(subtasks_.size()); ++subtask) {
        const Subtask& state = subtasks_[subtask];
        if (inSource_ ? !state.idle : anySourceSends && !state.unassigned) {
            send(subtask, kEndOfInput);
        }
    }
}

} // namespace tideline
