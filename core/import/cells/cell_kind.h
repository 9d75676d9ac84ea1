#pragma once

#include "core/import/import_options.h"

#include <span>

namespace tideline {

/// What a cell looks like. Those from Epoch on can only be times.
enum class CellKind { Missing, Text, Whole, Fraction, Epoch, Date, TimeOfDay, DateAndTime };

CellKind kindOf(std::string_view cell);

constexpr bool isNumberOrTime(CellKind kind) {
    return kind >= CellKind::Whole;
}
constexpr bool isClockTime(CellKind kind) {
    return kind >= CellKind::Epoch;
}
constexpr bool isNumber(CellKind kind) {
    return kind >= CellKind::Whole && kind <= CellKind::Epoch;
}

/// "12s" or "1.5 min". Its kind is Text, since it may as well be a key or a column's name.
std::optional<std::int64_t> durationOf(std::string_view cell);
/// Whether most of a column's cells are.
bool areDurations(std::span<const std::string_view> cells);

/// The unit in which a number is a date from 2001 to 2100. The units are too far apart for there to be two.
std::optional<TimeUnit> plausibleUnit(std::int64_t number);
std::optional<TimeUnit> plausibleUnit(std::string_view cell);

/// "20231115061324" with a T before its time, or empty if the cell is no such date from 2001 to 2100.
std::string unpackedDate(std::string_view cell);

} // namespace tideline
