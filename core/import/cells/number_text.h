#pragma once

#include "core/import/import_options.h"

#include <string>

namespace tideline {

/// A number as people write it, such as "1.234,5" or "１２", spelled as a program would.
struct NumberText {
    std::string plain;
    std::optional<DecimalMark> shows; ///< The decimal mark that this spelling proves.
    char doubtful = '\0';             ///< The separator of "1,234" or "1.234", which may be either kind.
};

/// A doubtful separator is read by `mark`.
std::optional<NumberText> parseNumber(std::string_view cell, DecimalMark mark = DecimalMark::Point);

struct ScaledNumber {
    std::int64_t floor;
    bool exact;
};

/// A plain number times a power of ten, never passing through a double. Nothing if it is past 64 bits.
std::optional<ScaledNumber> scaled(std::string_view plain, int power);

/// Whether it is a large number rounded for display, as in Excel's 1.7E+12.
bool hasLostDigits(std::string_view plain);

/// Only digits, after an optional minus sign.
std::optional<std::int64_t> wholeNumber(std::string_view cell);

} // namespace tideline
