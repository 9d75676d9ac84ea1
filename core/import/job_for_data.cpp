#include "core/import/job_for_data.h"

#include "core/import/import_error.h"
#include "core/scenario/limits.h"
#include "core/scenario/spread.h"
#include "core/wording/numbers.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace tideline {
namespace {

/// A round size that cuts the middle nine tenths of the timestamps into a handful of windows.
Millis windowSizeFor(const Records& records) {
    constexpr Millis kWindows = 6;
    constexpr Millis kSizes[] = {5,         10,        50,         100,        500,        1000,
                                 5000,      10'000,    30'000,     60'000,     300'000,    600'000,
                                 1'800'000, 3'600'000, 21'600'000, 86'400'000, 604'800'000};
    const std::vector<Millis> times = sortedSampleOf(records.timestamps);
    const std::size_t outliers = times.size() / 20;
    const Millis least = times[times.size() - 1 - outliers] / kWindows - times[outliers] / kWindows;
    return *std::lower_bound(std::begin(kSizes), std::end(kSizes) - 1, least);
}

/// The scenario names its only topic once, not on every record.
SharedRecords withoutTopics(const Records& records) {
    auto plain = std::make_shared<Records>(records);
    plain->topics = {};
    plain->highestPartition = {std::ranges::max(records.highestPartition)};
    return plain;
}

} // namespace

void addMissingPartitions(Scenario& scenario) {
    const Records& records = *scenario.records;
    std::vector<Topic> topics(scenario.topics().begin(), scenario.topics().end());
    absl::flat_hash_map<std::string, std::size_t> places;
    for (const Topic& topic : topics) {
        places.emplace(topic.name, places.size());
    }
    std::int64_t total = 0;
    for (std::size_t id = 0; id < records.highestPartition.size() && total <= limits::kPartitions; ++id) {
        const std::size_t place =
            id == 0 ? 0 : places.emplace(records.topics.distinct[id - 1], topics.size()).first->second;
        if (place == topics.size()) {
            topics.push_back({records.topics.distinct[id - 1]});
        }
        if (records.highestPartition[id] >= topics[place].partitions()) {
            topics[place].statedPartitions = records.highestPartition[id] + 1;
        }
        total += id == 0 ? 0 : topics[place].partitions();
    }
    if (total > limits::kPartitions) {
        throw ImportError(
            Problem::Other,
            Text::tr("it has more than the limit of %1 partitions.").arg(groupedNumber(limits::kPartitions)));
    }
    if (!std::ranges::equal(topics, scenario.topics())) {
        scenario.statedTopics = std::move(topics);
    }
}

Scenario jobFor(const SharedRecords& records, const ImportOptions& options) {
    Scenario scenario;
    const std::vector<std::string>& names = records->topics.distinct;
    scenario.records = names.size() == 1 ? withoutTopics(*records) : records;
    if (!names.empty()) {
        scenario.statedTopics = {{names.front()}};
    }
    addMissingPartitions(scenario);
    if (options.partitions) {
        for (Topic& topic : scenario.editTopics()) {
            topic.statedPartitions = options.partitions;
        }
    } else if (records->partitions.empty()) {
        scenario.settings.set(Field::SourceParallelism, 1);
    }
    if (!options.zone.isEmpty()) {
        scenario.view.zone = options.zone.toStdString();
    }
    if (options.suggestWindow) {
        scenario.settings.set(Field::WindowKind, WindowKind::Tumbling);
        scenario.settings.set(Field::Size, windowSizeFor(*records));
    }
    return scenario;
}

} // namespace tideline
