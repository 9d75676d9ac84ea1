#pragma once

#include "core/base/error.h"

#include <cstdint>
#include <vector>

namespace tideline {

/// What stands in the way of an import, by the option that would settle it.
enum class Problem { Other, NeedsEncoding, NeedsTime, NeedsTimeUnit, NeedsDateOrder, NeedsDecimalMark, BadRow };

struct ImportError : Error {
    ImportError(Problem kind, const QString& message) : Error(message), problem(kind) {}

    /// The same error with all its details, said to be in a file or a cell.
    ImportError at(const QString& place) const;

    Problem problem;
    std::int64_t line = 0;       ///< From 1, or 0 if it is about no one line.
    std::vector<int> candidates; ///< The columns that could be the time, from 0.
};

/// A row's flaw or a cell's, by its line and any column.
ImportError atRow(ImportError error, std::int64_t line, const QString& column = {});

} // namespace tideline
