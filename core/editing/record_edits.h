#pragma once

#include "core/scenario/scenario.h"

namespace tideline {

/// Records that follow one another in the list.
struct RecordRange {
    std::size_t first = 0;
    std::size_t count = 0;

    std::size_t end() const { return first + count; }
    bool contains(std::size_t number) const { return number >= first && number < end(); }
    bool operator==(const RecordRange&) const = default;
};

// Records that state no partition are dealt in turn, so taking one out would move all that follow it. These edits
// therefore state the others' partitions first. Their results still need validate().

/// Each record's partition within its topic, stated or dealt.
std::vector<std::uint32_t> partitionNumbers(const Scenario& scenario);
/// The same run, with no record's partition left to its turn.
Scenario withPartitionsStated(Scenario scenario);

Scenario withRecordReplaced(Scenario scenario, std::size_t number, const Record& record);
/// Those that state no arrival arrive just before record `before`, or last if that is past the end.
/// Topics and partitions are added as needed. Throws Error.
Scenario withRecordsInserted(Scenario scenario, std::size_t before, std::vector<Record> added);
Scenario withoutRecords(Scenario scenario, RecordRange range);
/// The range then starts at `first`. Times of arrival stay with the places in the list, so the order of arrival
/// changes.
Scenario withRecordsMoved(Scenario scenario, RecordRange range, std::size_t first);

} // namespace tideline
