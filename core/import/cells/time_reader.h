#pragma once

#include "core/import/cells/date_text.h"
#include "core/import/cells/local_zone.h"
#include "core/import/cells/number_reader.h"
#include "core/import/import_error.h"

#include <span>

namespace tideline {

/// Reads one column's times, all in one unit and one order of day and month.
class TimeReader {
public:
    /// Settles what it can from the column's first cells. A time of day falls on the day of `today`, if given.
    TimeReader(const ImportOptions& options, std::span<const std::string_view> sample, std::optional<Millis> today);

    /// Whether the dates so far read differently by day first and by month first.
    bool doubtsDateOrder() const { return doubtful_ && orders_.size() > 1; }
    /// Rules out the orders in which this cell is no date.
    void learnDateOrder(std::string_view cell);

    /// Throws ImportError with the reason alone; the caller knows the place.
    Millis read(std::string_view cell);

    /// Nothing for a column of dates, or of times that each have their unit.
    std::optional<TimeUnit> unit() const {
        return holdsDates_ || holdsDurations_ ? std::nullopt : std::optional(unit_);
    }
    /// Whether these are moments on the calendar or the clock, not numbers counted from 0.
    bool readsClockTimes() const { return holdsDates_ || holdsEpochs_; }
    /// The choices made for the user in what has been read.
    QStringList notes() const;

private:
    Millis readNumber(std::string_view cell, std::optional<std::int64_t> whole);
    void checkUnit(std::int64_t number, std::string_view cell);
    Millis readDate(const DateText& date, std::string_view cell);
    Millis dayOf(const DateText& date, std::string_view cell);

    bool unitIsStated_;
    bool orderIsStated_;
    bool zoneIsStated_;
    TimeUnit unit_ = TimeUnit::Milliseconds;
    std::vector<DateOrder> orders_ = {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst};
    LocalZone zone_;
    NumberReader numbers_;
    std::optional<Millis> today_; ///< Its midnight on the wall clock.
    std::int64_t largest_ = 0;
    bool holdsDurations_;
    bool holdsDates_ = false;
    bool holdsEpochs_ = false;
    bool holdsTimesOfDay_ = false;
    bool doubtful_ = false;
    bool usedOrder_ = false;
    bool usedZone_ = false;
};

} // namespace tideline
