#include "core/import/sample.h"

#include "core/import/cells/cell_text.h"

#include <algorithm>
#include <map>

namespace tideline {
namespace {

CellKind usualKind(std::span<const std::string_view> cells) {
    std::map<CellKind, int> counts;
    int numbers = 0;
    int dates = 0;
    int codes = 0;
    for (const std::string_view cell : cells) {
        const CellKind kind = kindOf(cell);
        ++counts[kind];
        numbers += isNumber(kind) ? 1 : 0;
        dates += kind > CellKind::Epoch ? 1 : 0;
        codes += kind == CellKind::Text && cell.find_first_not_of("0123456789") == std::string_view::npos ? 1 : 0;
    }
    if (numbers + dates == 0 || counts[CellKind::Text] > numbers + dates ||
        (codes > 0 && counts[CellKind::Epoch] == 0)) {
        return counts[CellKind::Text] > 0 ? CellKind::Text : CellKind::Missing;
    }
    if (dates > numbers) {
        return counts[CellKind::TimeOfDay] * 2 > dates ? CellKind::TimeOfDay
               : counts[CellKind::Date] == dates       ? CellKind::Date
                                                       : CellKind::DateAndTime;
    }
    return counts[CellKind::Epoch] * 2 >= numbers ? CellKind::Epoch
           : counts[CellKind::Fraction] > 0       ? CellKind::Fraction
                                                  : CellKind::Whole;
}

} // namespace

Sample::Sample(Table& table) {
    // Very wide tables give fewer rows.
    constexpr std::size_t kMostCells = 100'000;
    std::size_t seen = 0;
    table.scanEveryColumn([&](const Row& row) {
        if (row.kind == Row::Kind::Data) {
            rows.emplace_back(row.cells.begin(), row.cells.end());
        } else if (row.kind == Row::Kind::Flawed && !firstFlaw) {
            firstFlaw = atRow({Problem::BadRow, row.flaw}, row.line);
        }
        bytes = row.end;
        return ++seen < kSampleRows && bytes < kSampleBytes && rows.size() * table.columns.size() < kMostCells;
    });
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        kinds.push_back(usualKind(column(index)));
    }
}

std::vector<std::string_view> Sample::column(int index) const {
    std::vector<std::string_view> cells;
    cells.reserve(rows.size());
    for (const auto& row : rows) {
        cells.push_back(trimmed(row[index]));
    }
    return cells;
}

} // namespace tideline
