#include "core/import/typed_records.h"

#include "core/import/data_file.h"
#include "core/import/input_text.h"
#include "core/import/tables/json_extent.h"
#include "core/wording/time_format.h"

#include <algorithm>

namespace tideline {
namespace {

/// One line is too little to tell columns apart, so the customary orders decide: key, time, value as courses
/// type them, or label, value, key, time as the log prints them.
void assumeCustomaryOrder(DataFile& file, const Records& existing, ImportOptions& options) {
    std::vector<CellKind> kinds = file.sample().kinds;
    if (kinds.size() < 2 || file.sample().rows.empty() || file.table().format != DataFormat::Delimited ||
        file.table().columns.front().isNamed) {
        return;
    }
    if (areDurations(file.sample().column(1))) {
        kinds[1] = CellKind::Whole;
    }
    if (kinds.size() == 4 && kinds[0] == CellKind::Text && isNumber(kinds[1]) && kinds[2] == CellKind::Text) {
        const bool timeIsSecond = isClockTime(kinds[1]) && !isClockTime(kinds[3]);
        options.columns[Role::Key] = timeIsSecond ? "1" : "3";
        options.columns[Role::Time] = timeIsSecond ? "2" : "4";
        return;
    }
    const bool hasClockTime = std::ranges::any_of(kinds, isClockTime);
    const std::string& first = file.sample().rows.front().front();
    const bool isKnownKey = std::ranges::find(existing.keys.distinct, first) != existing.keys.distinct.end();
    const bool isKeyless = existing.keys.distinct == std::vector<std::string>{""};
    if (isKnownKey || kinds[0] == CellKind::Text ||
        (!isClockTime(kinds[0]) && !isKeyless && kinds[1] != CellKind::Text)) {
        options.columns[Role::Key] = "1";
    }
    if (!hasClockTime && kinds[1] != CellKind::Text) {
        options.columns[Role::Time] = options.columns[Role::Key] ? "2" : "1";
    } else if (!hasClockTime && kinds.size() == 2) {
        options.columns[Role::Time] = kinds[0] == CellKind::Text ? "2" : "1";
    }
}

} // namespace

SharedRecords typedRecords(const Scenario& like, const QString& text) {
    const Records& existing = *like.records;
    QByteArray bytes = decodeText(text.toUtf8(), {});
    if (isScenario(viewOf(bytes))) {
        throw Error(Text::tr("This is a whole scenario, not records. Open it instead."));
    }
    DataFile file(std::move(bytes));
    ImportOptions options;
    assumeCustomaryOrder(file, existing, options);
    const bool onCalendar = TimeFormat(like).showsClockTimes();
    if (!existing.empty() && !onCalendar) {
        options.timeUnit = TimeUnit::Milliseconds;
    }
    options.zone = fromUtf8(like.view.zone.value_or(""));

    const Scenario typed =
        file.read(options, {}, onCalendar ? std::optional(existing.timestamps.back()) : std::nullopt).scenario;
    if (!file.roles(options).columns[Role::Topic]) {
        return typed.records;
    }
    // An import names its only topic once, but these records are to join others.
    return rewritten(*typed.records, [&](std::size_t /*number*/, Record& record) {
        record.topic = record.topic.value_or(typed.topics().front().name);
        return true;
    });
}

} // namespace tideline
