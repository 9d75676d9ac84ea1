#include "core/editing/record_edits.h"

#include "core/engine/arrivals.h"
#include "core/import/job_for_data.h"

#include <algorithm>

namespace tideline {
namespace {

/// For records of which some state their arrival. The others follow the one before.
SharedRecords withEveryPartition(const Scenario& scenario) {
    const std::vector<std::uint32_t> numbers = partitionNumbers(scenario);
    return rewritten(*scenario.records, [&](std::size_t number, Record& record) {
        record.partition = static_cast<int>(numbers[number]);
        return true;
    });
}

/// Where arrivals are stated, a place in the list is not enough to arrive at the right time.
void stateArrivals(const Scenario& scenario, std::size_t before, std::vector<Record>& added) {
    const std::vector<Millis> due = dueTimes(scenario);
    if (before == due.size()) {
        if (const Millis latest = std::ranges::max(due); latest > due.back() && !added.front().arrival) {
            added.front().arrival = latest + scenario.settings[Field::RecordGap];
        }
        return;
    }
    for (Record& record : added) {
        record.arrival = record.arrival.value_or(due[before]);
    }
}

/// Goes on from the partition of the record before them, as if they had been dealt there.
void statePartitions(const Scenario& scenario, std::size_t before, std::vector<Record>& added) {
    const Records& records = *scenario.records;
    const Topic& topic = scenario.topics().front();
    int turn = before == 0 ? 0 : records[before - 1].partition.value_or(-1) + 1;
    for (Record& record : added) {
        if (!record.partition && record.topic.value_or(topic.name) == topic.name && topic.partitions() > 1) {
            record.partition = turn++ % topic.partitions();
        }
    }
}

Scenario withSplice(const Scenario& scenario, RecordRange removed, std::span<const Record> added) {
    Scenario result = scenario;
    result.records = spliced(*scenario.records, removed.first, removed.count, added);
    addMissingPartitions(result);
    const std::span<const Topic> topics = scenario.topics();
    if (!std::ranges::equal(topics, result.topics().first(topics.size()))) {
        // A topic has gained partitions, among which it would deal its other records.
        result.records = spliced(*withEveryPartition(scenario), removed.first, removed.count, added);
    }
    return result;
}

} // namespace

std::vector<std::uint32_t> partitionNumbers(const Scenario& scenario) {
    Topology topology;
    topology.firstPartitionOf.resize(scenario.topics().size()); // with every topic starting at 0, an id is a number
    return partitionsOfRecords(scenario, topology);
}

Scenario withPartitionsStated(Scenario scenario) {
    const Records& records = *scenario.records;
    const bool areStated = records.partitions.size() == records.size() &&
                           std::ranges::find(records.partitions, Records::kUnstated) == records.partitions.end();
    if (areStated || std::ranges::all_of(scenario.topics(), [](const Topic& one) { return one.partitions() == 1; })) {
        return scenario;
    }
    scenario.records = withEveryPartition(scenario);
    return scenario;
}

Scenario withRecordReplaced(Scenario scenario, std::size_t number, const Record& record) {
    const SharedRecords lender = scenario.records; // the record may borrow its text
    Record retimed = (*lender)[number];
    if (retimed == record) {
        return scenario;
    }
    retimed.timestamp = record.timestamp;
    if (retimed == record) { // as on every move of a drag, so it is spared the pass over the text
        auto records = std::make_shared<Records>(*lender);
        records->timestamps[number] = record.timestamp;
        scenario.records = std::move(records);
        return scenario;
    }
    if (retimed.partition != record.partition || retimed.topic != record.topic) {
        scenario = withPartitionsStated(std::move(scenario));
    }
    return withSplice(scenario, {number, 1}, {&record, 1});
}

Scenario withRecordsInserted(Scenario scenario, std::size_t before, std::vector<Record> added) {
    const SharedRecords lender = scenario.records;
    before = std::min(before, lender->size());
    if (!lender->arrivals.empty() && !added.empty()) {
        stateArrivals(scenario, before, added);
    }
    if (before < lender->size() || !lender->partitions.empty()) {
        scenario = withPartitionsStated(std::move(scenario));
        statePartitions(scenario, before, added);
    }
    return withSplice(scenario, {before, 0}, added);
}

Scenario withoutRecords(Scenario scenario, RecordRange range) {
    std::optional<Millis> handedOn;
    if (range.end() < scenario.records->size()) {
        scenario = withPartitionsStated(std::move(scenario));
        if (!scenario.records->arrivals.empty()) {
            handedOn = dueTimes(scenario)[range.end()]; // it may have been counted from a removed one
        }
    }
    scenario.records = rewritten(*scenario.records, [&](std::size_t number, Record& record) {
        record.arrival = number == range.end() ? handedOn : record.arrival;
        return !range.contains(number);
    });
    return scenario;
}

Scenario withRecordsMoved(Scenario scenario, RecordRange range, std::size_t first) {
    scenario = withPartitionsStated(std::move(scenario));
    const SharedRecords listed = scenario.records;
    const RecordRange target{first, range.count};
    scenario.records = rewritten(*listed, [&](std::size_t number, Record& record) {
        const std::size_t other = number < first ? number : number - range.count; // among those not moved
        const std::size_t source = target.contains(number) ? range.first + number - first
                                   : other < range.first   ? other
                                                           : other + range.count;
        const std::optional<Millis> arrival = record.arrival;
        record = (*listed)[source];
        record.arrival = arrival;
        return true;
    });
    return scenario;
}

} // namespace tideline
