#include "core/diagnosis/remedies.h"

#include "core/base/text.h"
#include "core/files/spelling.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

#include <QJsonArray>

namespace tideline {
namespace {

using Kind = Remedy::Kind;

template <typename Value>
QJsonObject setting(Field field, Value value) {
    return {{pathOf(field), jsonValueOf(field, static_cast<std::int64_t>(value))}};
}

class RemedyList {
public:
    RemedyList(const Trace& trace, const Diagnosis& diagnosis)
        : trace_(trace), settings_(trace.settings()), diagnosis_(diagnosis) {}

    std::vector<Variants> build() {
        addResume();
        addWatermarks();
        addIdleness();
        addShuffles();
        addParallelism(Kind::Parallelism, Field::Parallelism, Text::tr("Parallelism %1"),
                       Text::tr("The work is shared differently, and a new partition can stall the job again."));
        addParallelism(Kind::SourceParallelism, Field::SourceParallelism, Text::tr("Source parallelism %1"),
                       Text::tr("Fewer subtasks read, and a rebalance mixes the order of the records."));
        addSeparateSource();
        addOtherMeanings();
        return std::move(list_);
    }

private:
    /// Adds a change of one setting, unless the job has that value already.
    template <typename Value>
    void offer(Kind kind, Field field, Value value, const QString& label, const QString& givesUp) {
        if (settings_[field] != static_cast<std::int64_t>(value)) {
            list_.push_back({{kind, setting(field, value), label, givesUp}});
        }
    }

    void addResume() {
        if (std::ranges::any_of(diagnosis_.blockers, &Blocker::paused)) {
            list_.push_back({{Kind::Resume,
                              {{"source.pauses", QJsonArray()}},
                              Text::tr("Remove the pauses"),
                              Text::tr("Nothing, if the partition can be made to send again.")}});
        }
    }

    void addWatermarks() {
        const Millis interval = specOf(Field::Interval).fallback;
        const QString givesUp = Text::tr("Records that fall behind the watermark can be late.");
        QJsonObject set = settings_[Field::Interval] == 0 ? setting(Field::Interval, interval) : QJsonObject();
        if (settings_.emission() == Emission::None) {
            set.insert(pathOf(Field::Emission), jsonValueOf(Field::Emission, 0));
            list_.push_back({{Kind::Watermarks, set, Text::tr("Periodic watermarks"), givesUp}});
        } else if (!set.isEmpty()) {
            list_.push_back(
                {{Kind::Watermarks, set, Text::tr("Emit interval %1").arg(durationText(interval)), givesUp}});
        }
        offer(Kind::Delay, Field::Delay, 0, Text::tr("No delay"), Text::tr("Records out of order can be late."));
    }

    void addIdleness() {
        const Millis current = settings_[Field::IdleTimeout];
        Variants timeouts;
        for (const Millis timeout : {1000, 10'000, 60'000}) {
            if (current == 0 || timeout < current) {
                timeouts.push_back({Kind::Idleness, setting(Field::IdleTimeout, timeout),
                                    Text::tr("Idle timeout %1").arg(durationText(timeout)),
                                    Text::tr("When a quiet partition sends again, its records can be late.")});
            }
        }
        list_.push_back(timeouts);
        offer(Kind::Idleness, Field::IdleTimeout, 0, Text::tr("No idle timeout"),
              Text::tr("A quiet partition holds every window back."));
    }

    void addShuffles() {
        const QString givesUp = Text::tr("Every record crosses the network once more, and their order is mixed.");
        const bool inSource = settings_.watermarksInSource();
        offer(Kind::Rebalance, Field::Rebalance, Rebalance::AfterSource,
              inSource ? Text::tr("Rebalance after the source") : Text::tr("Rebalance before watermarks"), givesUp);
        offer(Kind::Rebalance, Field::Rebalance, Rebalance::AfterWatermarks, Text::tr("Rebalance after watermarks"),
              givesUp);
        offer(Kind::Placement, Field::Placement, Placement::Source, Text::tr("Watermarks in the source"),
              Text::tr("Every partition must keep sending, even one that is filtered out."));
        offer(Kind::Placement, Field::Placement, Placement::AfterSource, Text::tr("Watermarks after the source"),
              Text::tr("A subtask's fastest partition sets its watermark, so the slower ones' records can be late."));
    }

    // Which partitions share a subtask depends on a hash, so only trying tells. 1 is always worth showing.
    void addParallelism(Kind kind, Field field, const QString& label, const QString& givesUp) {
        constexpr std::int64_t kMostTried = 12;
        constexpr Position kManyRecords = 20'000;
        const std::int64_t partitions =
            std::ranges::count_if(trace_.topology.partitions,
                                  [](const Partition& partition) { return partition.role != TopicRole::Separate; });
        const std::int64_t current = settings_[field];
        std::vector<std::int64_t> values = {partitions < current ? partitions : current / 2};
        if (kind == Kind::Parallelism && trace_.schedule->size() < kManyRecords) {
            for (std::int64_t value = 2; value <= kMostTried; ++value) {
                if (value != values.front()) {
                    values.push_back(value);
                }
            }
            std::ranges::sort(values, {},
                              [&](std::int64_t value) { return std::pair(std::abs(value - current), value); });
        }
        Variants variants;
        for (const std::int64_t value : values) {
            if (value > 1 && value != current) {
                variants.push_back({kind, setting(field, value), label.arg(groupedNumber(value)), givesUp});
            }
        }
        list_.push_back(variants);
        offer(kind, field, 1, label.arg(1), givesUp);
    }

    /// The topics that give the windows nothing, or that block and have nothing new enough on any partition.
    std::vector<std::size_t> quietTopics() const {
        const std::span<const Topic> topics = trace_.scenario.topics();
        const State last = stateAt(trace_, trace_.lastStep());
        std::vector<Millis> newest(topics.size(), kNoWatermark);
        std::vector<bool> blocks(topics.size());
        for (PartitionId partition = 0; partition < last.partitionIntake.size(); ++partition) {
            Millis& ofTopic = newest[trace_.topology.partitions[partition].topic];
            ofTopic = std::max(ofTopic, last.partitionIntake[partition].newest);
        }
        for (const Blocker& blocker : diagnosis_.blockers) {
            for (const PartitionId partition : blocker.partitions) {
                blocks[trace_.topology.partitions[partition].topic] = blocker.cause == Cause::Lagging;
            }
        }
        std::vector<std::size_t> quiet;
        for (std::size_t topic = 0; topic < topics.size(); ++topic) {
            const bool behind =
                blocks[topic] && newest[topic] < diagnosis_.neededWatermark() + settings_.watermarkLag();
            if (topics[topic].role() == TopicRole::Filtered ||
                (topics[topic].role() == TopicRole::Windowed && (newest[topic] == kNoWatermark || behind))) {
                quiet.push_back(topic);
            }
        }
        return quiet;
    }

    void addSeparateSource() {
        const std::span<const Topic> topics = trace_.scenario.topics();
        const std::vector<std::size_t> quiet = quietTopics();
        if (quiet.empty() || quiet.size() == topics.size()) {
            return;
        }
        QJsonObject set;
        for (const std::size_t topic : quiet) {
            set.insert(QStringLiteral("source.topics.%1.role").arg(topic),
                       fromUtf8(kTopicRoles[static_cast<int>(TopicRole::Separate)]));
        }
        const QString names = quiet.size() == 1 ? keyLabel(topics[quiet.front()].name)
                                                : Text::tr("%1 quiet topics").arg(groupedNumber(std::ssize(quiet)));
        list_.push_back({{Kind::SeparateSource, set, Text::tr("Separate source for %1").arg(names),
                          Text::tr("The records of %1 no longer reach these windows.").arg(names)}});
    }

    void addOtherMeanings() {
        offer(Kind::ProcessingTime, Field::WindowTime, WindowTime::Processing, Text::tr("Processing-time windows"),
              Text::tr("Timestamps are ignored: records are grouped by when they arrive."));
        offer(Kind::EndOfInput, Field::InputEnds, true, Text::tr("End the input"),
              Text::tr("Only a bounded job's input ends; a live stream never does."));
    }

    const Trace& trace_;
    const Settings& settings_;
    const Diagnosis& diagnosis_;
    std::vector<Variants> list_;
};

} // namespace

std::vector<Variants> remediesFor(const Trace& trace, const Diagnosis& diagnosis) {
    return trace.settings().hasEventTimeWindow() ? RemedyList(trace, diagnosis).build() : std::vector<Variants>();
}

Remedy longerRun(Millis runOn) {
    return {Kind::LongerRun, setting(Field::RunOn, runOn), Text::tr("Run on for %1").arg(durationText(runOn)),
            Text::tr("Nothing: the job only needs more time on the clock.")};
}

} // namespace tideline
