#include "core/import/cells/local_zone.h"

#include "core/import/cells/cell_text.h"
#include "core/import/cells/date_text.h"
#include "core/wording/time_format.h"

namespace tideline {

LocalZone::LocalZone(const QString& name) : name_(name) {
    if (name.isEmpty()) {
        return;
    }
    zone_ = zoneNamed(name);
    if (!zone_->isValid()) {
        throw ImportError(
            Problem::Other,
            Text::tr("--zone is \"%1\", but must be a time zone such as Asia/Shanghai or +08:00.").arg(name));
    }
}

Millis LocalZone::offsetAt(Millis instant) const {
    static const QTimeZone kUtc(0);
    return zone_ ? Millis{zone_->offsetFromUtc(QDateTime::fromMSecsSinceEpoch(instant, kUtc))} * 1000 : 0;
}

LocalZone::Day LocalZone::lookUp(Millis midnight) const {
    Millis before = midnight - kMillisPerDay;
    Millis after = midnight + 2 * kMillisPerDay;
    const Millis first = offsetAt(before);
    const Millis last = offsetAt(after);
    while (first != last && after - before > 1) {
        const Millis middle = before + (after - before) / 2;
        (offsetAt(middle) == first ? before : after) = middle;
    }
    return {first, last, after};
}

Millis LocalZone::instantOf(Millis local, std::string_view cell) {
    if (!zone_) {
        return local;
    }
    const Millis midnight = local - floorMod(local, kMillisPerDay);
    auto known = days_.find(midnight);
    if (known == days_.end()) {
        known = days_.emplace(midnight, lookUp(midnight)).first;
    }
    const Day& day = known->second;
    const bool fitsBefore = local - day.offsetBefore < day.change;
    const bool fitsAfter = local - day.offsetAfter >= day.change;
    if (fitsBefore != fitsAfter) {
        return local - (fitsBefore ? day.offsetBefore : day.offsetAfter);
    }
    const QString reason =
        fitsBefore ? Text::tr("%1 came twice in %2, as the clocks went back. Add its offset, or give --zone an offset.")
                   : Text::tr("%1 never came in %2, as the clocks went forward. Check --zone.");
    throw ImportError(Problem::BadRow, reason.arg(inQuotes(cell), name_));
}

} // namespace tideline
