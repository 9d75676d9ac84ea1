#include "core/import/cells/time_reader.h"

#include "core/import/cells/cell_kind.h"
#include "core/import/cells/cell_text.h"
#include "core/scenario/limits.h"

#include <algorithm>

namespace tideline {
namespace {

ImportError refusal(const QString& reason, std::string_view cell, Problem problem = Problem::BadRow) {
    return {problem, reason.arg(inQuotes(cell))};
}

Millis withinLimit(std::optional<Millis> millis, std::string_view cell) {
    if (!millis || *millis < -limits::kTimestamp || *millis > limits::kTimestamp) {
        throw refusal(Text::tr("%1 is past the limit of ±2^62 milliseconds."), cell);
    }
    return *millis;
}

Millis readDuration(std::string_view cell) {
    const auto duration = cell == "0" ? 0 : durationOf(cell);
    if (!duration) {
        throw refusal(Text::tr("%1 is not a time with its unit, such as 12s, as the rest of its column is."), cell);
    }
    return withinLimit(duration, cell);
}

} // namespace

TimeReader::TimeReader(const ImportOptions& options, std::span<const std::string_view> sample,
                       std::optional<Millis> today)
    : unitIsStated_(options.timeUnit), orderIsStated_(options.dateOrder), zoneIsStated_(!options.zone.isEmpty()),
      zone_(options.zone), numbers_(options.decimalMark, false), holdsDurations_(areDurations(sample)) {
    if (options.dateOrder) {
        orders_ = {*options.dateOrder};
    }
    if (today) {
        const Millis local = *today + zone_.offsetAt(*today);
        today_ = local - floorMod(local, kMillisPerDay);
    }
    std::array<int, 4> epochs = {};
    int numbers = 0;
    int dates = 0;
    int timesOfDay = 0;
    for (const std::string_view cell : sample) {
        const CellKind kind = kindOf(cell);
        if (kind == CellKind::Epoch) {
            ++epochs[static_cast<int>(*plausibleUnit(cell))];
        }
        const bool counts = isNumber(kind) || (unitIsStated_ && wholeNumber(cell));
        numbers += counts ? 1 : 0;
        dates += !counts && isClockTime(kind) ? 1 : 0;
        timesOfDay += kind == CellKind::TimeOfDay ? 1 : 0;
        numbers_.learn(cell);
        learnDateOrder(cell);
    }
    const auto commonest = std::ranges::max_element(epochs);
    holdsDates_ = dates > numbers;
    holdsTimesOfDay_ = holdsDates_ && timesOfDay * 2 > dates && !today_;
    holdsEpochs_ = *commonest > 0 && *commonest * 2 >= numbers;
    unit_ = options.timeUnit.value_or(holdsEpochs_ ? static_cast<TimeUnit>(commonest - epochs.begin()) : unit_);
}

void TimeReader::learnDateOrder(std::string_view cell) {
    const auto date = orders_.size() > 1 ? parseDate(cell) : std::nullopt;
    if (!date || !date->hasDate || date->order) {
        return;
    }
    const auto misfits = [&](DateOrder order) { return !date->day(order); };
    if (!std::ranges::all_of(orders_, misfits)) {
        std::erase_if(orders_, misfits);
        doubtful_ = true;
    }
}

Millis TimeReader::read(std::string_view cell) {
    if (holdsDurations_) {
        return readDuration(cell);
    }
    if (const auto whole = wholeNumber(cell)) {
        if (const std::string unpacked = holdsDates_ ? unpackedDate(cell) : std::string(); !unpacked.empty()) {
            return readDate(*parseDate(unpacked), cell);
        }
        return readNumber(cell, whole);
    }
    if (const auto date = parseDate(cell)) {
        return readDate(*date, cell);
    }
    return readNumber(cell, std::nullopt);
}

Millis TimeReader::readNumber(std::string_view cell, std::optional<std::int64_t> whole) {
    std::string plain;
    if (!whole) {
        if (cell.empty()) {
            throw ImportError(Problem::BadRow, Text::tr("the time is missing."));
        }
        if (!parseNumber(cell)) {
            throw refusal(Text::tr("%1 is not a time, such as 1700000004000 or 2023-11-15 06:13:24."), cell);
        }
        plain = numbers_.plain(cell);
        if (hasLostDigits(plain)) {
            throw refusal(Text::tr("%1 has lost its last digits, as long numbers do in Excel. Format the column as "
                                   "a number without decimals in the original workbook, and save it again."),
                          cell, Problem::Other);
        }
    }
    const auto number = whole ? ScaledNumber{*whole, true} : scaled(plain, 0);
    const auto millis =
        unit_ == TimeUnit::Milliseconds ? number : scaled(whole ? cell : plain, 3 - 3 * static_cast<int>(unit_));
    const Millis time = withinLimit(millis ? std::optional(millis->floor) : std::nullopt, cell);
    if (!unitIsStated_) {
        if (holdsDates_) {
            throw refusal(Text::tr("%1 is a number, but the rest of its column is dates."), cell);
        }
        if (!millis->exact && !holdsEpochs_) {
            throw refusal(Text::tr("%1 is not whole milliseconds. Name its unit with --time-unit; if it is a date "
                                   "from Excel, format the column as a date and time."),
                          cell, Problem::NeedsTimeUnit);
        }
        checkUnit(number ? number->floor : 0, cell);
    }
    return time;
}

void TimeReader::checkUnit(std::int64_t number, std::string_view cell) {
    // Milliseconds counted from 0 look like seconds after eleven days, but they get there without a leap.
    constexpr std::int64_t kLeap = 100;
    const auto own = plausibleUnit(number);
    if (own && own != unit_ && (holdsEpochs_ || number / kLeap > largest_)) {
        throw ImportError(Problem::NeedsTimeUnit,
                          Text::tr("%1 looks like %2, but the rest of its column like %3. Correct it, or read them "
                                   "all in one unit with --time-unit.")
                              .arg(inQuotes(cell), nameOf(*own), nameOf(unit_)));
    }
    largest_ = std::max(largest_, number);
}

Millis TimeReader::dayOf(const DateText& date, std::string_view cell) {
    const auto day = date.day(orders_.front());
    if (!date.order) {
        usedOrder_ = true;
        if (std::ranges::any_of(orders_, [&](DateOrder order) { return date.day(order) != day; })) {
            throw refusal(Text::tr("%1 could have the day or the month first. Say which with --date-order dmy, "
                                   "mdy or ymd."),
                          cell, Problem::NeedsDateOrder);
        }
    }
    if (!day) {
        throw refusal(date.order ? Text::tr("%1 is not on the calendar.")
                                 : Text::tr("%1 is not on the calendar, with day and month in its column's order."),
                      cell);
    }
    return *day;
}

Millis TimeReader::readDate(const DateText& date, std::string_view cell) {
    if (date.hasDate ? holdsTimesOfDay_ : !holdsTimesOfDay_ && !today_) {
        throw refusal(Text::tr("%1 is unlike the rest of its column: give every time a date, or none."), cell);
    }
    if (!holdsDates_ && !holdsEpochs_ && largest_ > 0) {
        throw refusal(Text::tr("%1 is a date, but the rest of its column is plain numbers."), cell);
    }
    if (holdsTimesOfDay_) {
        return *date.timeOfDay - date.offset.value_or(0);
    }
    const Millis local = (date.hasDate ? dayOf(date, cell) : *today_) + date.timeOfDay.value_or(0);
    if (date.offset) {
        return local - *date.offset;
    }
    if (date.hasZoneLetters && !zoneIsStated_) {
        throw refusal(Text::tr("%1 names its zone by letters that several zones share. Name the zone with --zone."),
                      cell, Problem::Other);
    }
    usedZone_ = true;
    return zone_.instantOf(local, cell);
}

QStringList TimeReader::notes() const {
    QStringList notes;
    if (unit() && !unitIsStated_) {
        notes += (holdsEpochs_ ? Text::tr("Times are read as %1 since 1970; --time-unit changes that.")
                               : Text::tr("Times are read as %1; --time-unit changes that."))
                     .arg(nameOf(unit_));
    }
    if (holdsTimesOfDay_) {
        notes += Text::tr("Times have no date, and are read as milliseconds since midnight.");
    }
    if (usedOrder_ && !orderIsStated_ && orders_.size() == 1) {
        notes += orders_.front() == DateOrder::DayFirst     ? Text::tr("Dates are read with the day first.")
                 : orders_.front() == DateOrder::MonthFirst ? Text::tr("Dates are read with the month first.")
                                                            : Text::tr("Dates are read with the year first.");
    }
    if (usedZone_ && !zoneIsStated_) {
        notes += Text::tr("Times that state no zone are read as UTC; --zone changes that.");
    }
    return notes;
}

} // namespace tideline
