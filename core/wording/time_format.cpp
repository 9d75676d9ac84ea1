#include "core/wording/time_format.h"

#include "core/base/text.h"
#include "core/scenario/spread.h"
#include "core/wording/numbers.h"

#include <QRegularExpression>

namespace tideline {
namespace {

constexpr Millis kFirstClockTime = 100'000'000'000;    // 1973: anything smaller is more likely a plain number
constexpr Millis kLastClockTime = 253'402'214'400'000; // the end of the year 9999
constexpr Millis kDay = 86'400'000;

} // namespace

QTimeZone zoneNamed(const QString& name) {
    static const QRegularExpression kOffset(R"(^(?:UTC|GMT)?([+-])([01]?\d)(?::?([0-5]\d))?$)");
    if (const auto match = kOffset.match(name); match.hasMatch()) {
        const int seconds = match.captured(2).toInt() * 3600 + match.captured(3).toInt() * 60;
        return QTimeZone(match.captured(1) == u"-" ? -seconds : seconds);
    }
    // Qt takes any word, such as "Beijing" or "CST", for a POSIX rule that means UTC.
    return name.contains(u'/') || name == u"UTC" || name == u"GMT" ? QTimeZone(name.toUtf8()) : QTimeZone();
}

TimeFormat::TimeFormat(const Scenario& scenario) : zoneName_(fromUtf8(scenario.view.zone.value_or("UTC"))) {
    const auto [early, median, late] = middleHalfOf(scenario.records->timestamps);
    clockTimes_ = median >= kFirstClockTime && median <= kLastClockTime;
    if (clockTimes_) {
        if (scenario.view.zone) {
            zone_ = zoneNamed(zoneName_);
        }
        day_ = dateTime(median).date();
        spansDays_ = isClockTime(early) && isClockTime(late) && dateTime(early).date() != dateTime(late).date();
        spansDays_ = spansDays_ || (scenario.settings.applies(Field::Size) && scenario.settings[Field::Size] >= kDay);
    }
}

bool TimeFormat::isClockTime(Millis time) const {
    return clockTimes_ && time >= -kDay && time <= kLastClockTime;
}

QDateTime TimeFormat::dateTime(Millis time) const {
    static const QTimeZone kUtc(0);
    return QDateTime::fromMSecsSinceEpoch(time, zone_ ? *zone_ : kUtc);
}

Millis TimeFormat::zoneOffsetAt(Millis time) const {
    return isClockTime(time) ? Millis{dateTime(time).offsetFromUtc()} * 1000 : 0;
}

QString TimeFormat::datePrefix(const QDate& date) const {
    if (date == day_ && !spansDays_) {
        return {};
    }
    return date.toString(Qt::ISODate).mid(date.year() == day_.year() ? 5 : 0) + u' ';
}

QString TimeFormat::operator()(Millis time) const {
    if (!isClockTime(time)) {
        return groupedNumber(time);
    }
    const QDateTime moment = dateTime(time);
    return datePrefix(moment.date()) + moment.time().toString(time % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs);
}

QString TimeFormat::watermark(Millis watermark) const {
    if (watermark == kNoWatermark) {
        return Text::tr("no watermark yet");
    }
    return watermark == kEndOfInput ? Text::tr("end of input") : (*this)(watermark);
}

QString TimeFormat::window(Millis start, Millis end) const {
    if (isClockTime(start) && isClockTime(end) && start % 60'000 == 0 && end % 60'000 == 0) {
        return QStringLiteral("[%1, %2)").arg((*this)(start).chopped(3), (*this)(end).chopped(3));
    }
    return QStringLiteral("[%1, %2)").arg((*this)(start), (*this)(end));
}

QString TimeFormat::inFull(Millis time) const {
    if (time == kNoWatermark || time == kEndOfInput) {
        return QStringLiteral("%1 (%2 = %3)")
            .arg(watermark(time), time == kNoWatermark ? "Long.MIN_VALUE" : "Long.MAX_VALUE", QString::number(time));
    }
    if (!isClockTime(time)) {
        return groupedNumber(time);
    }
    const QDateTime moment = dateTime(time);
    return QStringLiteral("%1 %2 %3 (%4)")
        .arg(moment.date().toString(Qt::ISODate), moment.time().toString(Qt::ISODateWithMs), zoneName_,
             QString::number(time));
}

QString TimeFormat::tick(Millis time, Millis spacing) const {
    if (!isClockTime(time)) {
        return groupedNumber(time);
    }
    const QDateTime moment = dateTime(time);
    if (spacing >= kDay) {
        return moment.date().toString(Qt::ISODate);
    }
    const QString clock = moment.time().toString(spacing < 1000 ? Qt::ISODateWithMs : Qt::ISODate);
    return datePrefix(moment.date()) + (spacing < 60'000 ? clock : clock.chopped(3));
}

QString TimeFormat::term(Millis duration) const {
    return clockTimes_ ? durationText(duration) : groupedNumber(duration);
}

} // namespace tideline
