#include "core/engine/arrivals.h"

#include <algorithm>
#include <unordered_map>

namespace tideline {
namespace {

using TopicIndex = std::unordered_map<std::string_view, std::uint32_t>;

TopicIndex indexTopics(const Scenario& scenario) {
    TopicIndex index;
    for (const Topic& topic : scenario.topics()) {
        index.emplace(topic.name, static_cast<std::uint32_t>(index.size()));
    }
    return index;
}

std::vector<Millis> afterPauses(const Scenario& scenario, const Topology& topology, const Schedule& due) {
    std::vector<Millis> arrivals(due.clock.begin(), due.clock.end());
    const TopicIndex topics = indexTopics(scenario);
    std::vector<std::vector<std::pair<Millis, Millis>>> pausesOf(topology.partitions.size());
    for (const Pause& pause : scenario.pauses) {
        pausesOf[topology.firstPartitionOf[topics.at(pause.topic)] + pause.partition].emplace_back(
            pause.from, pause.until.value_or(kNever));
    }
    for (auto& pauses : pausesOf) {
        std::ranges::sort(pauses);
    }
    for (std::size_t number = 0; number < arrivals.size(); ++number) {
        const auto& pauses = pausesOf[due.partition[number]];
        const auto after = std::ranges::upper_bound(pauses, std::pair(due.clock[number], kNever));
        if (after != pauses.begin()) {
            arrivals[number] = std::max(due.clock[number], std::prev(after)->second);
        }
    }
    return arrivals;
}

/// `due` has every record, in listed order.
Schedule reordered(const Scenario& scenario, const Topology& topology, const Schedule& due) {
    const std::vector<Millis> arrivals = afterPauses(scenario, topology, due);
    Schedule schedule;
    Schedule::Storage& own = *schedule.storage;
    for (RecordNumber number = 0; number < arrivals.size(); ++number) {
        const bool arrives = arrivals[number] != kNever;
        schedule.end = std::max(schedule.end, arrives ? arrivals[number] : due.clock[number]);
        if (arrives && topology.partitions[due.partition[number]].role != TopicRole::Separate) {
            own.records.push_back(number);
        }
    }
    const auto arrivalOf = [&](RecordNumber number) { return arrivals[number]; };
    if (!std::ranges::is_sorted(own.records, {}, arrivalOf)) {
        std::ranges::stable_sort(own.records, {}, arrivalOf);
    }
    const auto gather = [&own](auto& column, const auto& byNumber) {
        column.resize(own.records.size());
        std::ranges::transform(own.records, column.begin(), [&](RecordNumber number) { return byNumber[number]; });
        return std::span(column);
    };
    schedule.clock = gather(own.clock, arrivals);
    schedule.timestamp = gather(own.timestamp, due.timestamp);
    schedule.key = gather(own.key, due.key);
    gather(schedule.partition, due.partition);
    own.positions.assign(arrivals.size(), kNoPosition);
    for (Position position = 0; position < own.records.size(); ++position) {
        own.positions[own.records[position]] = position;
    }
    return schedule;
}

} // namespace

std::vector<Millis> dueTimes(const Scenario& scenario) {
    const Millis gap = scenario.settings[Field::RecordGap];
    std::vector<Millis> due = scenario.records->arrivals;
    due.resize(scenario.records->size(), Records::kUnstated);
    Millis previous = -gap;
    for (Millis& clock : due) {
        previous = clock = clock == Records::kUnstated ? previous + gap : clock;
    }
    return due;
}

std::vector<PartitionId> partitionsOfRecords(const Scenario& scenario, const Topology& topology) {
    const Records& records = *scenario.records;
    const TopicIndex index = indexTopics(scenario);
    std::vector<std::uint32_t> topicOf = {0}; // kNoText + 1 wraps round to this entry: the first topic
    for (const std::string& name : records.topics.distinct) {
        topicOf.push_back(index.at(name));
    }
    const std::span<const Topic> topics = scenario.topics();
    std::vector<int> turn(topics.size());

    std::vector<PartitionId> partitions(records.size());
    for (std::size_t number = 0; number < records.size(); ++number) {
        const std::uint32_t topic = records.topics.ids.empty() ? 0 : topicOf[records.topics.ids[number] + 1];
        int partition = records.partitions.empty() ? Records::kUnstated : records.partitions[number];
        if (partition == Records::kUnstated) {
            partition = turn[topic];
            turn[topic] = partition + 1 == topics[topic].partitions() ? 0 : partition + 1;
        }
        partitions[number] = topology.firstPartitionOf[topic] + partition;
    }
    return partitions;
}

Schedule scheduleOf(const Scenario& scenario, const Topology& topology) {
    Schedule schedule;
    schedule.storage->listed = scenario.records;
    if (scenario.records->statedArrivals == scenario.records->size()) {
        schedule.clock = scenario.records->arrivals;
    } else {
        schedule.clock = schedule.storage->clock = dueTimes(scenario);
    }
    schedule.timestamp = scenario.records->timestamps;
    schedule.key = scenario.records->keys.ids;
    schedule.partition = partitionsOfRecords(scenario, topology);
    if (!scenario.hasTopicWith(TopicRole::Separate) && scenario.pauses.empty() &&
        std::ranges::is_sorted(schedule.clock)) {
        schedule.end = schedule.clock.empty() ? 0 : schedule.clock.back();
    } else {
        schedule = reordered(scenario, topology, schedule);
    }
    schedule.end += scenario.settings[Field::RunOn];
    return schedule;
}

bool haveSameInput(const Scenario& one, const Scenario& other) {
    return one.records == other.records && one.statedTopics == other.statedTopics && one.pauses == other.pauses &&
           one.settings[Field::RecordGap] == other.settings[Field::RecordGap] &&
           one.settings[Field::RunOn] == other.settings[Field::RunOn];
}

} // namespace tideline
