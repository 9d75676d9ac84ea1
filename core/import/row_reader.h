#pragma once

#include "core/base/task_control.h"
#include "core/import/cells/time_reader.h"
#include "core/import/column_roles.h"
#include "core/import/import_error.h"
#include "core/scenario/records.h"

namespace tideline {

/// Makes records of a table's rows.
class RowReader {
public:
    /// The roles must include the time. A time of day falls on the day of `today`, if given.
    RowReader(const Table& table, const Sample& sample, const ColumnRoles& roles, const ImportOptions& options,
              std::optional<Millis> today = {});

    /// The columns that a scan must fill in.
    const std::vector<int>& wanted() const { return wanted_; }
    /// Where the first rows leave the order of day and month open, looks further for a date that settles it.
    void settleDateOrder(Table& table, const TaskControl& control);

    /// The record borrows the row's text. Throws ImportError, naming the line, the column and the value.
    Record read(const Row& row);

    std::optional<TimeUnit> timeUnit() const { return time_.unit(); }
    /// If so, they are still to be counted from the first.
    bool arrivalsAreClockTimes() const { return arrival_ && arrival_->readsClockTimes(); }
    QStringList notes() const;

private:
    std::string_view timeIn(std::span<const std::string_view> cells);
    void readCell(Role role, std::string_view cell, Record& record);
    int readPartition(std::string_view cell) const;
    Millis readArrival(std::string_view cell);

    const Table& table_;
    ColumnRoles roles_;
    std::optional<int> partitions_;
    std::vector<int> wanted_;
    TimeReader time_;
    std::optional<TimeReader> arrival_;
    NumberReader values_;
    std::string joined_;
    std::int64_t withoutValue_ = 0;
};

} // namespace tideline
