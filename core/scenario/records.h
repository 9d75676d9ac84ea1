#pragma once

#include "core/scenario/millis.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tideline {

/// A record's place in the scenario's list, from 0.
using RecordNumber = std::uint32_t;
/// A key's place among the distinct keys, in order of first appearance.
using KeyId = std::uint32_t;

/// One record as it was stated. Its text is UTF-8 and is borrowed, not owned.
struct Record {
    Millis timestamp = 0;
    std::optional<std::string_view> key = {};
    std::optional<double> value = {};
    std::optional<std::string_view> label = {};
    std::optional<std::string_view> topic = {};
    std::optional<int> partition = {};
    std::optional<Millis> arrival = {};

    bool operator==(const Record&) const = default;
};

/// A column of text that stores each distinct string once.
struct TextColumn {
    std::vector<std::string> distinct;
    std::vector<std::uint32_t> ids;
};

/// A scenario's records as flat columns, made by RecordsBuilder and shared unchanged between scenarios.
/// A column that no record states is empty, and costs nothing.
struct Records {
    static constexpr std::uint32_t kNoText = UINT32_MAX;
    static constexpr int kUnstated = -1;

    std::vector<Millis> timestamps;
    TextColumn keys; ///< Always full: a record without a key has the key "".
    std::vector<bool> keyStated;
    std::vector<double> values; ///< NaN where unstated.
    TextColumn labels;
    TextColumn topics;
    std::vector<std::int32_t> partitions;
    std::vector<Millis> arrivals;

    // Kept while building, so that checking a changed setting needs no pass over the records.
    std::vector<int> highestPartition = {kUnstated}; ///< Of records without a topic, then of each distinct topic.
    std::optional<RecordNumber> firstWithoutValue;
    std::size_t statedArrivals = 0;
    Millis latestStatedArrival = 0;

    std::size_t size() const { return timestamps.size(); }
    bool empty() const { return timestamps.empty(); }
    Record operator[](std::size_t number) const;
    bool operator==(const Records& other) const;
};

using SharedRecords = std::shared_ptr<const Records>;

/// A copy with `removed` records from `first` on replaced by `inserted`.
SharedRecords spliced(const Records& records, std::size_t first, std::size_t removed, std::span<const Record> inserted);

/// The records as `change` leaves them, without those for which it returns false.
SharedRecords rewritten(const Records& records, const std::function<bool(std::size_t, Record&)>& change);

} // namespace tideline
