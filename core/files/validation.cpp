#include "core/files/validation.h"

#include "core/files/json_fields.h"
#include "core/files/spelling.h"
#include "core/scenario/limits.h"
#include "core/wording/numbers.h"

#include <map>

namespace tideline {
namespace {

using TopicsByName = std::map<std::string_view, const Topic*>;

QString itemPath(const char* list, std::size_t index, const char* member) {
    return QStringLiteral("%1.%2.%3").arg(list, QString::number(index), member);
}

Error pastLimit(const QString& path, const QString& what, std::int64_t limit) {
    return Error(Text::tr("%1, which is past the limit of %2.").arg(what, groupedNumber(limit))).in(path);
}

void checkRanges(const Settings& settings) {
    for (const FieldSpec& spec : fieldSpecs()) {
        const std::int64_t value = settings[spec.field];
        const bool stated = settings.stated(spec.field).has_value();
        if ((stated || settings.applies(spec.field)) && (value < spec.least || value > spec.most)) {
            throw wrongValue(pathOf(spec.field), stated ? groupedNumber(value) : QString(),
                             wholeNumberBetween(spec.least, spec.most));
        }
    }
}

void checkWindow(const Settings& settings, const Records& records) {
    if (settings.applies(Field::Offset)) {
        const Millis period = settings.windowPeriod();
        if (std::abs(settings[Field::Offset]) >= period) {
            throw wrongValue(pathOf(Field::Offset), groupedNumber(settings[Field::Offset]),
                             wholeNumberBetween(1 - period, period - 1));
        }
        const std::int64_t perRecord = (settings[Field::Size] + period - 1) / period;
        if (perRecord > limits::kWindowsPerRecord) {
            throw pastLimit(pathOf(Field::Slide),
                            Text::tr("each record would be in %1 windows").arg(groupedNumber(perRecord)),
                            limits::kWindowsPerRecord);
        }
        if (const auto total = perRecord * static_cast<std::int64_t>(records.size()); total > limits::kAssignments) {
            throw pastLimit(pathOf(Field::Slide),
                            Text::tr("records × windows per record is %1").arg(groupedNumber(total)),
                            limits::kAssignments);
        }
    }
    if (settings.hasWindow() && settings.aggregate() != Aggregate::Count && records.firstWithoutValue) {
        throw wrongValue(itemPath("records", *records.firstWithoutValue, "value"), {},
                         Text::tr("a number, because window.aggregate is %1")
                             .arg(shown(jsonValueOf(Field::Aggregate, settings[Field::Aggregate]))));
    }
}

TopicsByName checkTopics(std::span<const Topic> topics) {
    TopicsByName byName;
    std::int64_t partitions = 0;
    for (const Topic& topic : topics) {
        const std::size_t index = byName.size();
        if (!byName.emplace(topic.name, &topic).second) {
            throw wrongValue(itemPath("source.topics", index, "name"), shown(fromUtf8(topic.name)),
                             Text::tr("a name that no other topic has"));
        }
        if (topic.partitions() < 1) {
            throw wrongValue(itemPath("source.topics", index, "partitions"), groupedNumber(topic.partitions()),
                             wholeNumberBetween(1, limits::kPartitions));
        }
        partitions += topic.partitions();
    }
    if (partitions > limits::kPartitions) {
        throw pastLimit("source.topics", Text::tr("there are %1 partitions in all").arg(groupedNumber(partitions)),
                        limits::kPartitions);
    }
    return byName;
}

bool exists(const TopicsByName& topics, std::string_view topic, int partition) {
    const auto found = topics.find(topic);
    return found != topics.end() && partition < found->second->partitions();
}

void checkPlace(const TopicsByName& topics, std::string_view topic, int partition, const char* list,
                std::size_t index) {
    constexpr qsizetype kMostNamed = 8;
    if (exists(topics, topic, partition)) {
        return;
    }
    if (const auto found = topics.find(topic); found != topics.end()) {
        throw wrongValue(itemPath(list, index, "partition"), groupedNumber(partition),
                         Text::tr("from 0 to %1, the last partition of %2")
                             .arg(groupedNumber(found->second->partitions() - 1), shown(fromUtf8(topic))));
    }
    QStringList names;
    for (auto entry = topics.begin(); entry != topics.end() && names.size() <= kMostNamed; ++entry) {
        names += names.size() < kMostNamed ? fromUtf8(entry->first) : QStringLiteral("…");
    }
    throw wrongValue(itemPath(list, index, "topic"), shown(fromUtf8(topic)),
                     Text::tr("one of the topics in source.topics: %1").arg(names.join(", ")));
}

void checkRecordPlaces(const Scenario& scenario, const TopicsByName& topics) {
    const Records& records = *scenario.records;
    const std::string_view first = scenario.topics().front().name;
    bool allExist = exists(topics, first, records.highestPartition.front());
    for (std::size_t id = 0; id < records.topics.distinct.size(); ++id) {
        allExist = allExist && exists(topics, records.topics.distinct[id], records.highestPartition[id + 1]);
    }
    for (std::size_t number = 0; !allExist && number < records.size(); ++number) {
        const Record record = records[number];
        checkPlace(topics, record.topic.value_or(first), record.partition.value_or(0), "records", number);
    }
}

void checkPauses(const std::vector<Pause>& pauses, const TopicsByName& topics) {
    std::multimap<std::tuple<std::string_view, int, Millis>, std::size_t> inOrder;
    for (std::size_t index = 0; index < pauses.size(); ++index) {
        const Pause& pause = pauses[index];
        checkPlace(topics, pause.topic, pause.partition, "source.pauses", index);
        if (pause.until && *pause.until <= pause.from) {
            throw wrongValue(itemPath("source.pauses", index, "until_ms"), groupedNumber(*pause.until),
                             wholeNumberBetween(pause.from + 1, limits::kDuration));
        }
        inOrder.emplace(std::tuple(std::string_view(pause.topic), pause.partition, pause.from), index);
    }
    const Pause* previous = nullptr;
    for (const auto& [place, index] : inOrder) {
        const Pause& pause = pauses[index];
        if (previous != nullptr && previous->topic == pause.topic && previous->partition == pause.partition &&
            previous->until.value_or(kNever) >= pause.from) {
            throw wrongValue(itemPath("source.pauses", index, "from_ms"), groupedNumber(pause.from),
                             Text::tr("later than the end of the same partition's earlier pause"));
        }
        previous = &pause;
    }
}

void checkDerivedArrivals(const Records& records, Millis gap) {
    if (gap == 0 || static_cast<Millis>(records.size()) <= (limits::kDuration - records.latestStatedArrival) / gap) {
        return;
    }
    Millis due = -gap;
    for (std::size_t number = 0; number < records.size(); ++number) {
        due = records[number].arrival.value_or(due + gap);
        if (due > limits::kDuration) {
            throw Error(Text::tr("record %1 would arrive after the limit of 100 years.").arg(number))
                .in(pathOf(Field::RecordGap));
        }
    }
}

} // namespace

void validate(const Scenario& scenario) {
    const Records& records = *scenario.records;
    if (records.size() > limits::kRecords) {
        throw tooMany("records", limits::kRecords);
    }
    checkRanges(scenario.settings);
    checkWindow(scenario.settings, records);
    const TopicsByName topics = checkTopics(scenario.topics());
    checkPauses(scenario.pauses, topics);
    checkRecordPlaces(scenario, topics);
    checkDerivedArrivals(records, scenario.settings[Field::RecordGap]);
}

SharedTrace simulateChecked(const Scenario& scenario, const SimulateOptions& options) {
    validate(scenario);
    try {
        return simulate(scenario, options);
    } catch (const RunLimitExceeded& exceeded) {
        throw Error(
            exceeded.limit == RunLimitExceeded::Limit::Windows
                ? Text::tr("the job opens more than the limit of %1 windows.").arg(groupedNumber(limits::kWindows))
                : Text::tr("windows fire more than the limit of %1 times.").arg(groupedNumber(limits::kFirings)))
            .in("window");
    }
}

} // namespace tideline
