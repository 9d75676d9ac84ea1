#include "core/import/cells/number_text.h"

#include "core/import/cells/cell_text.h"

#include <algorithm>
#include <charconv>

namespace tideline {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kLongestNumber = 400;

std::size_t leadingDigits(std::string_view text) {
    return std::ranges::find_if_not(text, isDigit) - text.begin();
}

bool allDigits(std::string_view text) {
    return leadingDigits(text) == text.size();
}

std::string_view withoutSign(std::string_view text) {
    return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

/// The separator of "1,234,567", or none if the digits are not in threes.
char groupSeparator(std::string_view text) {
    const std::size_t first = leadingDigits(text);
    if (first < 1 || first > 3 || first == text.size() || text.front() == '0' || (text.size() - first) % 4 != 0 ||
        std::string_view(",. '").find(text[first]) == kNowhere) {
        return '\0';
    }
    for (std::size_t at = first; at < text.size(); at += 4) {
        if (text[at] != text[first] || !allDigits(text.substr(at + 1, 3))) {
            return '\0';
        }
    }
    return text[first];
}

DecimalMark markOf(char character) {
    return character == ',' ? DecimalMark::Comma : DecimalMark::Point;
}

/// A plain number in pieces.
struct Decimal {
    explicit Decimal(std::string_view plain) : negative(plain.starts_with('-')) {
        plain = withoutSign(plain);
        whole = plain.substr(0, leadingDigits(plain));
        plain.remove_prefix(whole.size());
        if (plain.starts_with('.')) {
            fraction = plain.substr(1, leadingDigits(plain.substr(1)));
            plain.remove_prefix(fraction.size() + 1);
        }
        if (!plain.empty()) {
            exponent = static_cast<int>(wholeNumber(plain.substr(plain[1] == '+' ? 2 : 1)).value_or(0));
        }
    }

    bool negative;
    std::string_view whole;
    std::string_view fraction;
    int exponent = 0;
};

} // namespace

std::optional<NumberText> parseNumber(std::string_view cell, DecimalMark mark) {
    if (cell.empty() || cell.size() > kLongestNumber || isLetter(cell.front())) {
        return std::nullopt;
    }
    const std::string narrow = narrowed(cell);
    std::string_view digits = withoutSign(narrow);
    const std::string_view exponent(std::ranges::find_if(digits, isLetter), digits.end());
    if (!exponent.empty()) {
        const std::string_view power = withoutSign(exponent.substr(1));
        if (!equalsIgnoringCase(exponent.substr(0, 1), "e") || power.empty() || power.size() > 3 || !allDigits(power)) {
            return std::nullopt;
        }
        digits.remove_suffix(exponent.size());
    }
    NumberText number;
    std::string_view fraction;
    const auto last = std::find_if_not(digits.rbegin(), digits.rend(), isDigit);
    if (last != digits.rend() && (*last == '.' || *last == ',')) {
        const bool grouped = exponent.empty() && groupSeparator(digits) != '\0';
        if (grouped && std::ranges::count(digits, *last) == 1) {
            number.doubtful = *last;
        } else {
            number.shows = markOf(grouped == (*last == '.') ? ',' : '.');
        }
        if (number.shows.value_or(mark) == markOf(*last)) {
            fraction = std::string_view(last.base(), digits.end());
            digits.remove_suffix(fraction.size() + 1);
            if (groupSeparator(digits) == *last) {
                return std::nullopt;
            }
        }
    }
    if ((digits.empty() && fraction.empty()) || (!allDigits(digits) && groupSeparator(digits) == '\0')) {
        return std::nullopt;
    }
    number.plain.assign(narrow.starts_with('-') ? 1 : 0, '-');
    std::ranges::copy_if(digits, std::back_inserter(number.plain), isDigit);
    number.plain.append(fraction.empty() ? 0 : 1, '.').append(fraction).append(exponent);
    return number;
}

std::optional<ScaledNumber> scaled(std::string_view plain, int power) {
    const Decimal number(plain);
    const auto wholeCount = static_cast<int>(number.whole.size());
    const int count = wholeCount + static_cast<int>(number.fraction.size());
    const int point = wholeCount + number.exponent + power;
    ScaledNumber result{0, true};
    for (int place = 0; place < std::max(count, point); ++place) {
        const char digit = place < wholeCount ? number.whole[place]
                           : place < count    ? number.fraction[place - wholeCount]
                                              : '0';
        if (place >= point) {
            result.exact = result.exact && digit == '0';
        } else if (result.floor >= INT64_MAX / 10) {
            return std::nullopt;
        } else {
            result.floor = result.floor * 10 + (digit - '0');
        }
    }
    if (number.negative) {
        result.floor = -result.floor - (result.exact ? 0 : 1);
    }
    return result;
}

bool hasLostDigits(std::string_view plain) {
    // Programs that print a double in full give at least the ten digits of a time in seconds.
    constexpr std::size_t kFullFraction = 9;
    constexpr int kSmallestRounded = 6;
    const Decimal number(plain);
    return number.exponent >= kSmallestRounded &&
           number.fraction.size() < std::min<std::size_t>(number.exponent, kFullFraction);
}

std::optional<std::int64_t> wholeNumber(std::string_view cell) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    return error == std::errc() && end == cell.data() + cell.size() ? std::optional(number) : std::nullopt;
}

} // namespace tideline
