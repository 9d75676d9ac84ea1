#pragma once

#include "core/base/text.h"

#include <QStringList>

#include <array>
#include <optional>

namespace tideline {

/// What a column is for.
enum class Role { Time, Key, Value, Label, Topic, Partition, Arrival };
inline constexpr std::array kRoles = {Role::Time,  Role::Key,       Role::Value,  Role::Label,
                                      Role::Topic, Role::Partition, Role::Arrival};

template <typename Value>
struct ByRole {
    std::array<Value, kRoles.size()> values = {};

    Value& operator[](Role role) { return values[static_cast<std::size_t>(role)]; }
    const Value& operator[](Role role) const { return values[static_cast<std::size_t>(role)]; }
    bool operator==(const ByRole&) const = default;
};

// Each choice is numbered like its spelling on the command line.
enum class TimeUnit { Seconds, Milliseconds, Microseconds, Nanoseconds };
enum class DateOrder { DayFirst, MonthFirst, YearFirst };
enum class DecimalMark { Point, Comma };

/// The role's option without its dashes: "time".
QString optionOf(Role role);
/// In the user's language.
QString nameOf(Role role);
QString nameOf(TimeUnit unit);

/// How to read a data file. Whatever is left out is worked out from the data.
struct ImportOptions {
    /// A column's number from 1, its name or its dotted path. An empty string gives the role no column.
    ByRole<std::optional<QString>> columns;
    std::optional<TimeUnit> timeUnit;
    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimalMark;
    QString zone;                  ///< Of times that state none, and for display.
    QString encoding;              ///< Of text without a byte-order mark.
    std::optional<int> partitions; ///< Of each topic; a dump cannot show the empty ones.
    bool arrivalFromBroker = false;
    bool skipBadRows = false;
    bool suggestWindow = false; ///< Adds a tumbling window that suits the data's span.

    bool operator==(const ImportOptions&) const = default;
};

} // namespace tideline
