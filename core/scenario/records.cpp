#include "core/scenario/records.h"

#include "core/scenario/records_builder.h"

#include <algorithm>
#include <cmath>

namespace tideline {
namespace {

std::optional<std::string_view> textAt(const TextColumn& column, std::size_t number) {
    if (column.ids.empty() || column.ids[number] == Records::kNoText) {
        return std::nullopt;
    }
    return column.distinct[column.ids[number]];
}

template <typename Number>
std::optional<Number> numberAt(const std::vector<Number>& column, std::size_t number) {
    if (column.empty() || column[number] == Records::kUnstated) {
        return std::nullopt;
    }
    return column[number];
}

} // namespace

Record Records::operator[](std::size_t number) const {
    const bool hasValue = !values.empty() && !std::isnan(values[number]);
    return {.timestamp = timestamps[number],
            .key = keyStated[number] ? textAt(keys, number) : std::nullopt,
            .value = hasValue ? std::optional(values[number]) : std::nullopt,
            .label = textAt(labels, number),
            .topic = textAt(topics, number),
            .partition = numberAt(partitions, number),
            .arrival = numberAt(arrivals, number)};
}

bool Records::operator==(const Records& other) const {
    if (this == &other) {
        return true;
    }
    if (size() != other.size()) {
        return false;
    }
    for (std::size_t number = 0; number < size(); ++number) {
        if ((*this)[number] != other[number]) {
            return false;
        }
    }
    return true;
}

SharedRecords spliced(const Records& records, std::size_t first, std::size_t removed,
                      std::span<const Record> inserted) {
    RecordsBuilder builder(records.size() - removed + inserted.size());
    for (std::size_t number = 0; number < first; ++number) {
        builder.add(records[number]);
    }
    for (const Record& record : inserted) {
        builder.add(record);
    }
    for (std::size_t number = first + removed; number < records.size(); ++number) {
        builder.add(records[number]);
    }
    return builder.finish();
}

SharedRecords rewritten(const Records& records, const std::function<bool(std::size_t, Record&)>& change) {
    RecordsBuilder builder(records.size());
    for (std::size_t number = 0; number < records.size(); ++number) {
        if (Record record = records[number]; change(number, record)) {
            builder.add(record);
        }
    }
    return builder.finish();
}

} // namespace tideline
