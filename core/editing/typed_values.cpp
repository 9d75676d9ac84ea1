#include "core/editing/typed_values.h"

#include "core/base/error.h"
#include "core/import/typed_records.h"
#include "core/scenario/limits.h"
#include "core/wording/numbers.h"
#include "core/wording/time_format.h"

#include <QRegularExpression>

#include <cmath>

namespace tideline {
namespace {

/// Without full-width forms, a typographic minus, or commas between thousands.
QString plainDigits(const QString& text) {
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$)");
    QString plain = text.normalized(QString::NormalizationForm_KC).trimmed().replace(u'−', u'-');
    return grouped.match(plain).hasMatch() ? plain.remove(u',') : plain;
}

} // namespace

std::int64_t typedCount(const QString& label, const QString& text, std::int64_t least, std::int64_t most) {
    bool isNumber = false;
    const std::int64_t count = plainDigits(text).toLongLong(&isNumber);
    if (!isNumber || count < least || count > most) {
        throw Error(Text::tr("%1: \"%2\" is not a whole number from %3 to %4.")
                        .arg(label, text, groupedNumber(least), groupedNumber(most)));
    }
    return count;
}

Millis typedDuration(const QString& label, const QString& text, Millis least) {
    const auto duration = parseDuration(plainDigits(text));
    if (!duration) {
        throw Error(Text::tr("%1: \"%2\" is not a duration. Write one as 500ms, 2s or 1min.").arg(label, text));
    }
    if (*duration < least || *duration > limits::kDuration) {
        throw Error(Text::tr("%1: \"%2\" is not from %3 to 100 years.").arg(label, text, durationText(least)));
    }
    return *duration;
}

double typedNumber(const QString& label, const QString& text) {
    bool isNumber = false;
    const double number = plainDigits(text).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number)) {
        throw Error(Text::tr("%1: \"%2\" is not a number.").arg(label, text));
    }
    return number;
}

Millis typedTime(const QString& label, const QString& text, const Scenario& like) {
    QString plain = plainDigits(text);
    if (const auto offset = TimeFormat(like).showsClockTimes() ? std::nullopt : parseDuration(plain);
        offset && *offset >= -limits::kTimestamp && *offset <= limits::kTimestamp) {
        return *offset;
    }
    try {
        const QString table = "key,time\nk,\"" + plain.replace(u'"', "\"\"") + "\"\n";
        return typedRecords(like, table)->timestamps.back();
    } catch (const Error&) {
        throw Error(Text::tr("%1: \"%2\" is not a time. Write one as 13000 or 2023-11-15 06:13:24.").arg(label, text));
    }
}

} // namespace tideline
