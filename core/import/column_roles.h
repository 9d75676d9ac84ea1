#pragma once

#include "core/import/import_error.h"
#include "core/import/sample.h"

namespace tideline {

/// Which column has each role. Columns count from 0.
struct ColumnRoles {
    ByRole<std::optional<int>> columns;
    std::optional<int> date; ///< Where the time column holds only the time of day.
    QStringList picked;      ///< A note that names the columns picked for the user, if any were.
    QStringList notes;
    /// Why the table cannot be read like this. The other roles are still chosen.
    std::optional<ImportError> problem;
};

/// By the options first, then by the columns' names, then by what they hold.
ColumnRoles chooseRoles(const Table& table, const Sample& sample, const ImportOptions& options);

} // namespace tideline
