#pragma once

#include "core/import/cells/cell_kind.h"
#include "core/import/import_error.h"
#include "core/import/tables/table.h"

namespace tideline {

/// A table's first rows, from which choices are made.
struct Sample {
    explicit Sample(Table& table);

    std::vector<std::string_view> column(int index) const;

    std::vector<std::vector<std::string>> rows;
    std::vector<CellKind> kinds; ///< What most of each column's cells are.
    std::size_t bytes = 0;
    std::optional<ImportError> firstFlaw;
};

} // namespace tideline
