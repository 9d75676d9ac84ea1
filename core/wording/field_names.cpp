#include "core/wording/field_names.h"

#include "core/base/text.h"
#include "core/wording/numbers.h"

#include <QStringList>

namespace tideline {
namespace {

struct Words {
    QString label;
    QString hint;
    QStringList choices = {};
};

Words wordsFor(Field field) {
    switch (field) {
    case Field::Parallelism: return {Text::tr("Parallelism"), Text::tr("A watermark for each subtask")};
    case Field::SourceParallelism:
        return {Text::tr("Source subtasks"),
                Text::tr("Where it differs from the parallelism, a rebalance follows the source")};
    case Field::Connector:
        return {Text::tr("Connector"),
                Text::tr("FlinkKafkaConsumer marks a subtask without partitions idle; KafkaSource does not"),
                {"KafkaSource", "FlinkKafkaConsumer"}};
    case Field::RecordGap:
        return {Text::tr("Record gap"), Text::tr("Time on the clock between records that state no arrival")};
    case Field::RunOn: return {Text::tr("Run on for"), Text::tr("How long the clock runs after the last arrival")};
    case Field::InputEnds:
        return {Text::tr("Input ends"),
                Text::tr("At the end every source sends Long.MAX_VALUE"),
                {Text::tr("No"), Text::tr("Yes")}};
    case Field::Rebalance:
        return {Text::tr("Rebalance"),
                Text::tr("Deals the records round all the subtasks"),
                {Text::tr("None"), Text::tr("After source"), Text::tr("After watermarks")}};
    case Field::Placement:
        return {Text::tr("Watermarks made"),
                Text::tr("One generator per subtask after the source, or one per partition in it"),
                {Text::tr("After source"), Text::tr("In source")}};
    case Field::Emission:
        return {Text::tr("Emission"),
                Text::tr("On every tick, after every record, or never"),
                {Text::tr("Periodic"), Text::tr("Punctuated"), Text::tr("Never")}};
    case Field::Formula:
        return {Text::tr("Formula"),
                Text::tr("forBoundedOutOfOrderness subtracts 1; the older extractor does not"),
                {Text::tr("max − delay − 1"), Text::tr("max − delay")}};
    case Field::Delay: return {Text::tr("Delay"), Text::tr("How out of order records may be")};
    case Field::Interval: return {Text::tr("Emit interval"), Text::tr("How often watermarks are sent")};
    case Field::IdleTimeout:
        return {Text::tr("Idle timeout"),
                Text::tr("After this long without records a generator is left out; 0 is off")};
    case Field::WindowKind:
        return {Text::tr("Window"),
                Text::tr("How records are grouped in time"),
                {Text::tr("None"), Text::tr("Tumbling"), Text::tr("Sliding"), Text::tr("Session")}};
    case Field::WindowTime:
        return {Text::tr("Time"),
                Text::tr("Whether windows follow the timestamps or the clock"),
                {Text::tr("Event time"), Text::tr("Processing time")}};
    case Field::Size: return {Text::tr("Size"), Text::tr("The length of each window")};
    case Field::Slide: return {Text::tr("Slide"), Text::tr("The distance between the starts of windows")};
    case Field::Gap: return {Text::tr("Session gap"), Text::tr("The silence that ends a session")};
    case Field::Offset: return {Text::tr("Offset"), Text::tr("Shifts the windows, which are aligned to 1970 in UTC")};
    case Field::Lateness:
        return {Text::tr("Allowed lateness"), Text::tr("How long a fired window is kept for late records")};
    case Field::WindowParallelism: return {Text::tr("Window subtasks"), Text::tr("Subtasks that share out the keys")};
    case Field::Aggregate:
        return {Text::tr("Aggregate"),
                Text::tr("What a window puts out; all but count need a value on every record"),
                {Text::tr("count"), Text::tr("sum"), Text::tr("min"), Text::tr("max"), Text::tr("mean")}};
    }
    return {};
}

QString withValue(const Settings& settings, Field field) {
    const bool isOff = field == Field::IdleTimeout && settings[field] == 0;
    return Text::tr("%1: %2").arg(fieldLabel(field), isOff ? Text::tr("None") : fieldValueText(field, settings[field]));
}

} // namespace

QString fieldLabel(Field field) {
    return wordsFor(field).label;
}

QString fieldHint(Field field) {
    return wordsFor(field).hint;
}

QString fieldValueText(Field field, std::int64_t value) {
    switch (specOf(field).type) {
    case FieldType::Count: return groupedNumber(value);
    case FieldType::Duration: return durationText(value);
    default: return wordsFor(field).choices.value(value);
    }
}

QString roleLabel(TopicRole role) {
    const QStringList labels = {Text::tr("Windowed"), Text::tr("Filtered out"), Text::tr("Separate source")};
    return labels[static_cast<int>(role)];
}

QString keyLabel(std::string_view key) {
    constexpr qsizetype kLongest = 60;
    return key.empty() ? Text::tr("(no key)") : shortened(key, kLongest).replace(u'\n', u'↵');
}

QStringList differingSettings(const Settings& own, const Settings& other) {
    QStringList parts;
    for (const FieldSpec& spec : fieldSpecs()) {
        const bool onlyFollows = spec.follows && !own.stated(spec.field) && !other.stated(spec.field);
        if (own.applies(spec.field) && own[spec.field] != other[spec.field] && !onlyFollows) {
            parts += withValue(own, spec.field);
        }
    }
    return parts;
}

QStringList mainSettings(const Settings& settings) {
    QStringList parts;
    for (const FieldSpec& spec : fieldSpecs()) {
        const Field field = spec.field;
        Settings without = settings;
        without.unset(field);
        const bool always = field == Field::Parallelism || field == Field::Delay || field == Field::Interval;
        const bool pacing = field == Field::RecordGap || field == Field::RunOn;
        if (settings.applies(field) && !pacing && (always || without[field] != settings[field])) {
            parts += withValue(settings, field);
        }
    }
    return parts;
}

} // namespace tideline
