#include "core/explain/comparison.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

QString resultsOf(const Moment& moment) {
    if (!moment.settings().hasWindow()) {
        return Text::tr("watermark %1").arg(moment.time.watermark(moment.state.minimum.watermark));
    }
    return Text::tr("%1 fired · %2 late · %3 open")
        .arg(groupedNumber(std::ssize(upTo(moment.trace->firings, moment.step()))),
             groupedNumber(static_cast<std::int64_t>(moment.trace->lateCount(moment.state.at.arrived))),
             groupedNumber(static_cast<std::int64_t>(moment.windows.waiting().count)));
}

QStringList inputDifferences(const Scenario& own, const Scenario& other) {
    QStringList parts;
    for (const Topic& topic : own.topics()) {
        const auto twin = std::ranges::find(other.topics(), topic.name, &Topic::name);
        if (twin == other.topics().end() || twin->partitions() != topic.partitions()) {
            parts += Text::tr("%1: %2").arg(keyLabel(topic.name), partitionCount(topic.partitions()));
        } else if (twin->role() != topic.role()) {
            parts += Text::tr("%1: %2").arg(keyLabel(topic.name), roleLabel(topic.role()));
        }
    }
    if (own.pauses != other.pauses) {
        parts += Text::tr("Pauses: %1").arg(own.pauses.size());
    }
    if (own.records != other.records) {
        parts += Text::tr("Its own records (%1)").arg(groupedNumber(static_cast<std::int64_t>(own.records->size())));
    }
    return parts;
}

} // namespace

Contrast contrastOf(const Moment& own, const Moment& other) {
    const QStringList parts = differingSettings(own.settings(), other.settings()) +
                              inputDifferences(own.trace->scenario, other.trace->scenario);
    const QString results = resultsOf(own);
    return {parts.isEmpty() ? Text::tr("the same settings") : parts.join(" · "), results, results != resultsOf(other)};
}

} // namespace tideline
