#pragma once

#include "core/base/task_control.h"
#include "core/import/import_error.h"
#include "core/import/open_scenario.h"
#include "core/import/row_reader.h"

namespace tideline {

/// Data whose format is known and whose first rows have been looked at: what importing and previewing share.
class DataFile {
public:
    /// Takes text from decodeText(). Throws Error.
    explicit DataFile(QByteArray text);

    Table& table() { return *table_; }
    const Sample& sample() const { return sample_; }

    /// Their problem also says if there are no rows at all.
    ColumnRoles roles(const ImportOptions& options) const;
    /// Reads every row. A time of day falls on the day of `today`, if given. Throws Error or Cancelled.
    Imported read(const ImportOptions& options, const TaskControl& control, std::optional<Millis> today = {});

private:
    std::size_t expectedRecords(const ImportOptions& options) const;

    QByteArray text_;
    std::unique_ptr<Table> table_;
    Sample sample_;
};

} // namespace tideline
