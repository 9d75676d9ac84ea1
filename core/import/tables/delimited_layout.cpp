#include "core/import/tables/delimited_layout.h"

#include "core/import/cells/cell_kind.h"
#include "core/import/cells/cell_text.h"
#include "core/import/column_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace tideline {
namespace {

constexpr std::size_t kGlanceRows = 120;

struct GlancedRow {
    std::int64_t line;
    std::vector<std::string> cells;
    std::vector<CellKind> kinds;

    int typed() const { return static_cast<int>(std::ranges::count_if(kinds, isNumberOrTime)); }
    int filled() const { return static_cast<int>(cells.size() - std::ranges::count(cells, std::string())); }
    bool isTyped(std::size_t column) const { return column < kinds.size() && isNumberOrTime(kinds[column]); }
};

/// How many of a row's cells have a known name that passes `test`.
template <typename Test>
int countNames(const GlancedRow& row, Test test) {
    return static_cast<int>(std::ranges::count_if(row.cells, [&](const std::string& cell) {
        const auto meaning = meaningOf(fromUtf8(cell));
        return meaning && test(*meaning);
    }));
}

/// The first rows as one delimiter splits them.
struct Glance {
    Glance(std::string_view text, const Dialect& used) : dialect(used) {
        DelimitedRows reader(text, dialect);
        std::map<std::size_t, std::size_t> widths;
        std::size_t commonest = 0;
        Row row;
        for (std::size_t seen = 0; seen < kGlanceRows && row.end < kSampleBytes && reader.next(row); ++seen) {
            if (row.kind != Row::Kind::Data) {
                continue;
            }
            GlancedRow& glanced = rows.emplace_back(GlancedRow{row.line, {row.cells.begin(), row.cells.end()}, {}});
            std::ranges::transform(row.cells, std::back_inserter(glanced.kinds), kindOf);
            // Rows with a number outvote titles.
            if (const std::size_t votes = widths[row.cells.size()] += glanced.typed() > 0 ? kGlanceRows : 1;
                votes > commonest || (votes == commonest && row.cells.size() > width)) {
                commonest = votes;
                width = row.cells.size();
            }
        }
        for (std::size_t column = 0; column < width; ++column) {
            takeDurationsAsNumbers(column);
        }
    }

    /// Only where they fill a column: a lone "5min" is more likely its name.
    void takeDurationsAsNumbers(std::size_t column) {
        std::vector<std::string_view> cells;
        cells.reserve(rows.size());
        for (const GlancedRow& row : rows) {
            cells.push_back(column < row.cells.size() ? std::string_view(row.cells[column]) : std::string_view());
        }
        if (!areDurations(cells)) {
            return;
        }
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (durationOf(cells[row]) && countNames(rows[row], [](NameMeaning name) { return name.isCertain; }) == 0) {
                rows[row].kinds[column] = CellKind::Whole;
            }
        }
    }

    /// The rows that are below any title.
    std::span<const GlancedRow> lowerHalf() const { return std::span(rows).subspan(rows.size() / 2); }

    std::ptrdiff_t evenRows() const {
        return std::ranges::count(rows, width, [](const GlancedRow& row) { return row.cells.size(); });
    }

    /// Higher is likelier. Spaces occur inside cells, so they win only by finding times where nothing else does.
    auto merit() const {
        const std::ptrdiff_t even = evenRows();
        int withNumber = 0;
        int numbers = 0;
        for (const GlancedRow& row : rows) {
            if (row.cells.size() == width) {
                withNumber += row.typed() > 0 ? 1 : 0;
                numbers += row.typed();
            }
        }
        const auto withTime = std::ranges::count_if(lowerHalf(), [&](const GlancedRow& row) {
            return row.cells.size() == width && std::ranges::any_of(row.kinds, isClockTime);
        });
        const bool isMarked = width > 1 && dialect.delimiter != Delimiter::Spaces;
        const bool isUsual = withNumber > 0 && even * 4 >= std::ssize(rows);
        return std::tuple(withTime * 2 > std::ssize(lowerHalf()), isUsual && isMarked, withNumber, isMarked ? even : 0,
                          numbers);
    }

    /// The columns that hold numbers or times.
    std::vector<std::size_t> typedColumns() const {
        std::vector<std::size_t> columns;
        const std::span lower = lowerHalf();
        for (std::size_t column = 0; column < width; ++column) {
            const auto typed = std::ranges::count_if(lower, [&](const GlancedRow& row) { return row.isTyped(column); });
            if (typed * 2 >= std::ssize(lower)) {
                columns.push_back(column);
            }
        }
        return columns;
    }

    /// Whether a row's cell recurs below it, as a key does and a title or a column's name does not.
    bool recurs(std::size_t index) const {
        const GlancedRow& row = rows[index];
        return std::any_of(rows.begin() + index + 1, rows.end(), [&](const GlancedRow& other) {
            for (std::size_t column = 0; column < std::min(row.cells.size(), other.cells.size()); ++column) {
                if (other.typed() > 0 && !row.cells[column].empty() && row.cells[column] == other.cells[column]) {
                    return true;
                }
            }
            return false;
        });
    }

    Dialect dialect;
    std::vector<GlancedRow> rows;
    std::size_t width = 0;
};

Glance likeliestGlance(std::string_view text) {
    Dialect dialect = decorationOf(text);
    Glance best(text, dialect);
    for (const Delimiter delimiter :
         {Delimiter::Bar, Delimiter::Semicolon, Delimiter::Tab, Delimiter::AnyComma, Delimiter::Spaces}) {
        dialect.delimiter = delimiter;
        Glance other(text, dialect);
        const bool winsTies = other.width > 1 && delimiter < best.dialect.delimiter;
        // Columns lined up by hand mix tabs and spaces.
        const bool mendsTabs = best.dialect.delimiter == Delimiter::Tab && delimiter == Delimiter::Spaces &&
                               other.width == best.width && other.evenRows() == std::ssize(other.rows) &&
                               best.evenRows() < other.evenRows();
        if (mendsTabs || (winsTies ? other.merit() >= best.merit() : other.merit() > best.merit())) {
            best = std::move(other);
        }
    }
    return best;
}

/// Among the rows above the first good one: the one with most known names, or else the fullest that could be names.
std::optional<std::size_t> findHeader(const Glance& glance, std::size_t firstGood, std::span<const std::size_t> typed) {
    std::optional<std::size_t> header;
    std::pair<int, int> best;
    bool followsData = false;
    for (std::size_t index = 0; index < firstGood; ++index) {
        const GlancedRow& row = glance.rows[index];
        const int names = countNames(row, [](NameMeaning) { return true; });
        const bool namesEveryNumber = std::ranges::all_of(typed, [&](std::size_t column) {
            return column < row.cells.size() && !row.cells[column].empty() && !isDigit(row.cells[column].front());
        });
        const bool isKnown = names > row.typed() && row.filled() >= std::min<int>(2, glance.width);
        // Where most rows are bad no column counts as numbers, and any of them would pass for names.
        followsData = followsData || (typed.empty() && row.typed() > 0 && row.cells.size() == glance.width);
        const bool isPossible = namesEveryNumber && !followsData && row.typed() == 0 &&
                                row.cells.size() >= glance.width && glance.rows.size() > 1;
        const std::pair merit(isKnown ? names : 0, row.filled());
        if ((isKnown || isPossible) && merit > best && (names > 1 || !glance.recurs(index))) {
            best = merit;
            header = index;
        }
    }
    return header;
}

/// Export details such as "Rows,3" can pass for good rows. They differ from the data, or an empty line sets them off.
std::optional<std::size_t> findHeaderBelowDetails(const Glance& glance) {
    const auto& rows = glance.rows;
    const auto header = std::ranges::find_if(rows, [](const GlancedRow& row) {
        return row.typed() == 0 &&
               countNames(row, [](NameMeaning name) { return name.role == Role::Time && name.isCertain; }) > 0;
    });
    if (header == rows.begin() || rows.end() - header < 2) {
        return std::nullopt;
    }
    const auto likeData =
        std::count_if(rows.begin(), header, [&](const auto& row) { return row.kinds == header[1].kinds; });
    const bool isSetOff = header->line > header[-1].line + 1;
    return likeData <= (isSetOff ? 1 : 0) ? std::optional(header - rows.begin()) : std::nullopt;
}

/// Whether a line would be a row but for its delimiter.
bool isRowInOtherDialect(const GlancedRow& row, std::size_t width) {
    static const QRegularExpression kAnyDelimiter("[,;|，；\\s]+");
    const QStringList parts = fromUtf8(row.cells.front()).split(kAnyDelimiter, Qt::SkipEmptyParts);
    return std::cmp_equal(parts.size(), width) &&
           std::ranges::any_of(parts, [](const QString& part) { return isNumberOrTime(kindOf(part.toStdString())); });
}

} // namespace

Layout layoutOf(std::string_view text) {
    const Glance glance = likeliestGlance(text);
    Layout layout{glance.dialect, glance.width, {}};
    const std::vector<std::size_t> typed = glance.typedColumns();
    const auto isGood = [&](const GlancedRow& row) {
        return !typed.empty() && row.cells.size() >= glance.width &&
               std::ranges::all_of(typed, [&](std::size_t column) { return row.isTyped(column); });
    };
    const auto firstGood = static_cast<std::size_t>(std::ranges::find_if(glance.rows, isGood) - glance.rows.begin());
    auto header = findHeader(glance, firstGood, typed);
    if (!header || countNames(glance.rows[*header], [](NameMeaning name) { return name.isCertain; }) == 0) {
        const auto lower = findHeaderBelowDetails(glance);
        header = lower ? lower : header;
    }
    if (header) {
        layout.header = glance.rows[*header].cells;
        layout.width = layout.header.size();
        layout.headerLine = glance.rows[*header].line;
        layout.firstLine = layout.headerLine + 1;
        return layout;
    }
    // Without a header, whatever may be a damaged row stays in, to be reported.
    for (std::size_t index = 0; index < firstGood && firstGood < glance.rows.size(); ++index) {
        const GlancedRow& row = glance.rows[index];
        const bool isComment = row.cells.front() == "#" || row.cells.front().starts_with("# ");
        if (!isComment && (row.typed() > 0 || (row.filled() > 1 && row.cells.size() == glance.width) ||
                           glance.recurs(index) || isRowInOtherDialect(row, glance.width))) {
            break;
        }
        layout.firstLine = row.line + 1;
    }
    return layout;
}

} // namespace tideline
