#include "core/base/text.h"
#include "core/diagnosis/diagnosis_text.h"
#include "core/diagnosis/fixes.h"
#include "core/diagnosis/record_story.h"
#include "core/diagnosis/why_report.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tideline {
namespace {

// Each is in the order of its enumeration.
constexpr const char* kCauses[] = {"no-watermarks", "silent-partition", "filtered-out",  "no-partition",
                                   "all-idle",      "lagging",          "awaiting-data", "awaiting-tick"};
constexpr const char* kHealths[] = {"healthy", "held-back", "stalled"};
constexpr const char* kOddities[] = {"far-future", "seconds", "late-by-idleness", "idle-at-end"};

/// Qt keeps a qint64 exact.
QJsonValue whole(std::integral auto number) {
    return static_cast<qint64>(number);
}

template <typename Number>
QJsonValue whole(std::optional<Number> number) {
    return number ? whole(*number) : QJsonValue();
}

template <typename Item, typename Convert>
QJsonArray arrayOf(const std::vector<Item>& items, Convert convert) {
    QJsonArray array;
    for (const Item& item : items) {
        array += convert(item);
    }
    return array;
}

QJsonObject blockerJson(const Trace& trace, const Blocker& blocker) {
    return {
        {"subtask", blocker.subtask},
        {"cause", kCauses[static_cast<int>(blocker.cause)]},
        {"partitions", arrayOf(blocker.partitions, [&](PartitionId id) { return fromUtf8(trace.partitionName(id)); })},
        {"needs", whole(blocker.needs)},
        {"needs_each", blocker.needsEach},
        {"rebalanced", blocker.rebalanced},
        {"paused", blocker.paused}};
}

QJsonObject fixJson(const Fix& fix) {
    return {{"set", fix.set},     {"fired", whole(fix.fired)},     {"late", whole(fix.late)},
            {"helps", fix.helps}, {"windows", whole(fix.windows)}, {"lost", whole(fix.lost)},
            {"label", fix.label}, {"outcome", fix.outcome},        {"gives_up", fix.givesUp}};
}

QJsonValue windowJson(const Trace& trace, const Diagnosis& diagnosis) {
    if (!diagnosis.window) {
        return {};
    }
    return QJsonObject{{"key", fromUtf8(trace.keyText(diagnosis.window->key))},
                       {"start", whole(diagnosis.window->start)},
                       {"end", whole(diagnosis.window->end)},
                       {"fires_at_step", whole(diagnosis.firesAt)}};
}

QJsonObject recordJson(const Trace& trace, RecordNumber record, Step step, const TimeFormat& format) {
    const RecordStory story = tellRecord(trace, record, step, format);
    const Position position = trace.schedule->positionOf(record);
    QJsonObject json{{"record", whole(record)},
                     {"timestamp", whole(trace.records().timestamps[record])},
                     {"verdict", position == kNoPosition
                                     ? "not-read"
                                     : kVerdictCodes[static_cast<int>(trace.passages[position].verdict)]},
                     {"route", story.route},
                     {"windows", QJsonArray::fromStringList(story.windows)},
                     {"explanation", story.verdict}};
    if (const auto& late = story.late) {
        json["watermark"] = whole(late->watermark);
        json["moved_by"] =
            QJsonObject{{"record", whole(trace.recordAt(late->mover))},
                        {"partition", fromUtf8(trace.partitionName(trace.schedule->partition[late->mover]))},
                        {"step", whole(late->closedAt)}};
        json["delay_ms"] = whole(late->savingDelay);
        json["allowed_lateness_ms"] = whole(late->savingLateness);
    }
    return json;
}

} // namespace

QByteArray whyJson(const Trace& trace, Step step, std::optional<RecordNumber> record) {
    const TimeFormat format(trace.scenario);
    const Diagnosis diagnosis = diagnose(trace, step);
    const DiagnosisText text = describe(trace, diagnosis, format);
    const auto oddityJson = [&](const Oddity& oddity) {
        return QJsonObject{
            {"kind", kOddities[static_cast<int>(oddity.kind)]},
            {"record", oddity.position == kNoPosition ? QJsonValue() : whole(trace.recordAt(oddity.position))},
            {"count", whole(oddity.count)},
            {"explanation", describe(trace, oddity, format)}};
    };
    QJsonObject json{
        {"step", whole(step)},
        {"open", whole(diagnosis.open)},
        {"watermark", whole(diagnosis.watermark)},
        {"health", kHealths[static_cast<int>(diagnosis.health)]},
        {"window", windowJson(trace, diagnosis)},
        {"title", text.title},
        {"explanation", text.body},
        {"blockers", arrayOf(diagnosis.blockers, [&](const Blocker& blocker) { return blockerJson(trace, blocker); })},
        {"any_blocker_suffices", diagnosis.anyBlockerSuffices},
        {"fixes", arrayOf(findFixes(trace, diagnosis), fixJson)},
        {"oddities", arrayOf(findOddities(trace), oddityJson)}};
    if (record) {
        json["record"] = recordJson(trace, *record, step, format);
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace tideline
