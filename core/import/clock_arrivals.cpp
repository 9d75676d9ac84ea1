#include "core/import/clock_arrivals.h"

#include "core/import/import_error.h"
#include "core/scenario/limits.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace tideline {

SharedRecords withArrivalsFromZero(const Records& records, bool keepPartitionOrder) {
    auto moved = std::make_shared<Records>(records);
    absl::flat_hash_map<std::pair<std::uint32_t, int>, Millis> latest;
    Millis first = records.latestStatedArrival;
    for (std::size_t number = 0; number < moved->arrivals.size(); ++number) {
        Millis& arrival = moved->arrivals[number];
        if (keepPartitionOrder) {
            const std::pair partition(records.topics.ids.empty() ? 0 : records.topics.ids[number],
                                      records.partitions.empty() ? 0 : records.partitions[number]);
            Millis& before = latest.try_emplace(partition, arrival).first->second;
            before = arrival = std::max(arrival, before);
        }
        first = arrival == Records::kUnstated ? first : std::min(first, arrival);
    }
    for (Millis& arrival : moved->arrivals) {
        arrival -= arrival == Records::kUnstated ? 0 : first;
    }
    moved->latestStatedArrival -= first;
    if (moved->latestStatedArrival > limits::kDuration) {
        throw ImportError(Problem::Other, Text::tr("its arrivals span more than the limit of 100 years."));
    }
    return moved;
}

} // namespace tideline
