#pragma once

#include "core/base/task_control.h"
#include "core/import/import_error.h"
#include "core/import/tables/table.h"
#include "core/scenario/records.h"

namespace tideline {

struct PreviewColumn {
    QString name;             ///< Empty where the data has no header. Options take the column's number from 1.
    std::optional<Role> role; ///< The first, should it have two.
    bool isBrokerTime = false;
};

struct PreviewRow {
    std::int64_t line = 0;
    QStringList cells;                 ///< As written, one for each column. None if it could not be split.
    std::optional<std::size_t> record; ///< Its place in the preview's records, if it can be read.
    QString error;                     ///< Why not, unless the whole table is waiting for an option.
};

/// How data would be read with some options, judged from its first rows.
struct ImportPreview {
    bool isScenario = false; ///< If so there is nothing to choose, and nothing else is filled in.

    QString formatName;
    bool isKafkaDump = false;
    bool hasBrokerTime = false;
    int partitionsSeen = 0; ///< The highest partition in the first rows, plus one.
    std::vector<PreviewColumn> columns;
    ByRole<std::optional<int>> roles; ///< Columns from 0.
    std::optional<TimeUnit> timeUnit; ///< Nothing where the times are dates.
    std::vector<PreviewRow> rows;
    SharedRecords records = std::make_shared<const Records>();
    QStringList notes;
    /// The first thing that would stop the import. Columns and rows are there unless it is the encoding or a limit.
    std::optional<ImportError> problem;
};

/// Bad input is the preview's problem, never an exception. Beyond decoding the text it reads only the first rows,
/// unless the order of day and month is in doubt. Safe on any thread; throws Cancelled.
ImportPreview previewImport(const QByteArray& bytes, const ImportOptions& options = {}, std::size_t mostRows = 100,
                            const TaskControl& control = {});

} // namespace tideline
