#include "core/import/cells/cell_kind.h"

#include "core/base/text.h"
#include "core/import/cells/cell_text.h"
#include "core/import/cells/date_text.h"
#include "core/import/cells/number_text.h"
#include "core/wording/numbers.h"

#include <algorithm>

namespace tideline {

CellKind kindOf(std::string_view cell) {
    if (isMissing(cell)) {
        return CellKind::Missing;
    }
    if (!unpackedDate(cell).empty()) {
        return CellKind::DateAndTime;
    }
    if (const auto number = parseNumber(cell)) {
        if (cell.size() > 1 && cell[0] == '0' && isDigit(cell[1])) {
            return CellKind::Text; // a code such as 0007
        }
        const auto whole = scaled(number->plain, 0);
        if (whole && plausibleUnit(whole->floor)) {
            return CellKind::Epoch;
        }
        return !whole || number->plain.find('.') == std::string::npos ? CellKind::Whole : CellKind::Fraction;
    }
    const auto date = parseDate(cell);
    if (!date || (date->hasShortYear && !date->timeOfDay && cell.find('/') == std::string_view::npos)) {
        return CellKind::Text; // 1.2.10 is more likely a version
    }
    return !date->hasDate ? CellKind::TimeOfDay : date->timeOfDay ? CellKind::DateAndTime : CellKind::Date;
}

std::optional<std::int64_t> durationOf(std::string_view cell) {
    const bool mayBe = !cell.empty() && (isDigit(cell.front()) || cell.front() == '-') && !isDigit(cell.back());
    return mayBe ? parseDuration(fromUtf8(cell)) : std::nullopt;
}

bool areDurations(std::span<const std::string_view> cells) {
    const auto withUnit =
        std::ranges::count_if(cells, [](std::string_view cell) { return durationOf(cell).has_value(); });
    return withUnit > 0 && 2 * (withUnit + std::ranges::count(cells, "0")) > std::ssize(cells);
}

std::optional<TimeUnit> plausibleUnit(std::int64_t number) {
    constexpr std::int64_t kStartOf2001 = 978'307'200;
    constexpr std::int64_t kEndOf2100 = 4'133'980'800;
    for (int unit = 0; number >= kStartOf2001; ++unit, number /= 1000) {
        if (number < kEndOf2100) {
            return static_cast<TimeUnit>(unit);
        }
    }
    return std::nullopt;
}

std::optional<TimeUnit> plausibleUnit(std::string_view cell) {
    const auto number = parseNumber(cell);
    const auto whole = number ? scaled(number->plain, 0) : std::nullopt;
    return whole ? plausibleUnit(whole->floor) : std::nullopt;
}

std::string unpackedDate(std::string_view cell) {
    if (cell.size() != 14 || cell < "2001" || cell >= "2101" || !wholeNumber(cell)) {
        return {};
    }
    std::string text = std::string(cell).insert(8, 1, 'T');
    const auto date = parseDate(text);
    return date && date->day(DateOrder::YearFirst) ? text : std::string();
}

} // namespace tideline
