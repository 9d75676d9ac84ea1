#include "core/import/cells/cell_text.h"
#include "core/import/column_names.h"
#include "core/import/tables/delimited_layout.h"

#include <algorithm>

namespace tideline {
namespace {

QString describe(Delimiter delimiter) {
    switch (delimiter) {
    case Delimiter::Tab: return Text::tr("Text separated by tabs");
    case Delimiter::Semicolon: return Text::tr("Text separated by semicolons");
    case Delimiter::Bar: return Text::tr("Text separated by bars");
    case Delimiter::Spaces: return Text::tr("Text separated by spaces");
    default: return Text::tr("Text separated by commas");
    }
}

bool saysTotal(std::string_view cell) {
    constexpr std::string_view kWords[] = {"total", "totals", "total:", "grand total", "合计", "总计", "汇总"};
    return std::ranges::any_of(kWords, [&](std::string_view word) { return equalsIgnoringCase(cell, word); });
}

class DelimitedTable : public Table {
public:
    explicit DelimitedTable(std::string_view text) : text_(text), layout_(layoutOf(text)) {
        description = describe(layout_.dialect.delimiter);
        decimalCommaIsLikely = layout_.dialect.delimiter == Delimiter::Semicolon;
        hasRowPerLine = text.substr(0, kSampleBytes).find('"') == std::string_view::npos;
        columns.resize(layout_.width);
        for (std::size_t column = 0; column < layout_.header.size(); ++column) {
            columns[column] = {fromUtf8(layout_.header[column]), true};
        }
        if (!layout_.header.empty() &&
            std::ranges::none_of(columns, [](const Column& column) { return meaningOf(column.name).has_value(); })) {
            notes += Text::tr("Line %1 is read as the columns' names.").arg(layout_.headerLine);
        }
        if (layout_.dialect.hasPrompts) {
            notes += Text::tr("The prompt \">\" at the start of each line is left out.");
        }
    }

    void scan(std::span<const int> wanted, const RowVisitor& visit) override {
        const std::size_t needed = wanted.empty() ? 0 : std::ranges::max(wanted) + 1;
        DelimitedRows rows(text_, layout_.dialect);
        bool totalIsKey = false;
        for (Row row; rows.next(row);) {
            if (row.line == layout_.headerLine) {
                continue;
            }
            if (row.line < layout_.firstLine || (!row.cells.empty() && std::ranges::equal(row.cells, layout_.header))) {
                row.kind = Row::Kind::Aside;
            } else if (row.kind == Row::Kind::Data && !totalIsKey && saysTotal(row.cells.front())) {
                totalIsKey = !rows.isNearEnd();
                if (!totalIsKey) {
                    setTotalsAside(row);
                }
            }
            if (row.kind == Row::Kind::Data && row.cells.size() != layout_.width) {
                fitToWidth(row, needed);
            }
            if (!visit(row)) {
                return;
            }
        }
    }

private:
    /// With every cell filled it could be a record after all, so the user decides.
    void setTotalsAside(Row& row) const {
        const bool hasGaps = row.cells.size() < layout_.width || std::ranges::any_of(row.cells, isMissing);
        row.kind = hasGaps ? Row::Kind::Aside : Row::Kind::Flawed;
        row.flaw = Text::tr("%1 looks like a row of totals.").arg(inQuotes(row.text));
    }

    void fitToWidth(Row& row, std::size_t needed) {
        const auto surplus = row.cells.subspan(std::min(row.cells.size(), layout_.width));
        if (row.cells.size() < needed || !std::ranges::all_of(surplus, &std::string_view::empty)) {
            row.kind = Row::Kind::Flawed;
            row.flaw = Text::tr("%1 does not have the table's number of columns (%2, not %3).")
                           .arg(inQuotes(row.text), QString::number(row.cells.size()), QString::number(layout_.width));
        }
        fitted_.assign(row.cells.begin(), row.cells.end());
        fitted_.resize(layout_.width);
        row.cells = fitted_;
    }

    std::string_view text_;
    Layout layout_;
    std::vector<std::string_view> fitted_;
};

} // namespace

std::unique_ptr<Table> openDelimitedTable(std::string_view text) {
    return std::make_unique<DelimitedTable>(text);
}

} // namespace tideline
