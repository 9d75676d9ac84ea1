#include "core/import/cells/number_reader.h"

#include "core/import/cells/cell_text.h"

#include <absl/strings/charconv.h>

#include <algorithm>
#include <cmath>

namespace tideline {

void NumberReader::learn(std::string_view cell) {
    if (const auto number = mark_ ? std::nullopt : parseNumber(cell)) {
        mark_ = number->shows;
    }
}

std::string NumberReader::plain(std::string_view cell) {
    auto number = parseNumber(cell, mark_.value_or(DecimalMark::Point));
    if (!number) {
        throw ImportError(Problem::BadRow, Text::tr("%1 is not a number.").arg(inQuotes(cell)));
    }
    if (!mark_ && (number->doubtful == ',' || (number->doubtful == '.' && commaIsLikely_))) {
        throw ImportError(Problem::NeedsDecimalMark,
                          Text::tr("%1 may have decimals or thousands. Say which mark is the decimal one with "
                                   "--decimal point or --decimal comma.")
                              .arg(inQuotes(cell)));
    }
    if (mark_ && number->shows && number->shows != mark_) {
        throw ImportError(Problem::BadRow,
                          Text::tr("%1 has another decimal mark than the rest of its column.").arg(inQuotes(cell)));
    }
    if (number->shows || (!mark_ && number->doubtful != '\0')) {
        mark_ = number->shows.value_or(DecimalMark::Point);
    }
    return std::move(number->plain);
}

double NumberReader::value(std::string_view cell) {
    double number = 0;
    const auto reads = [&](std::string_view text) {
        const auto [end, error] = absl::from_chars(text.data(), text.data() + text.size(), number);
        return error == std::errc() && end == text.data() + text.size() && std::isfinite(number);
    };
    const bool isPlain = mark_ == DecimalMark::Point || std::ranges::all_of(cell, isDigit);
    if (!(isPlain && reads(cell)) && !reads(plain(cell))) {
        throw ImportError(Problem::BadRow, Text::tr("%1 is out of range.").arg(inQuotes(cell)));
    }
    return number;
}

} // namespace tideline
