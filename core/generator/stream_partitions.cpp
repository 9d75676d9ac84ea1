#include "core/generator/stream_partitions.h"

#include "core/files/json_fields.h"
#include "core/scenario/limits.h"
#include "core/wording/numbers.h"

#include <algorithm>

namespace tideline {
namespace {

using Place = StreamPartitions::Place;

constexpr std::size_t kMostRules = 1000;

std::span<Place> chosen(std::vector<Place>& places, const PartitionChoice& choice, const QString& path) {
    const auto first = std::ranges::find(places, choice.topic, &Place::topic);
    if (first == places.end()) {
        throw wrongValue(path + ".topic", shown(fromUtf8(choice.topic)),
                         Text::tr("the name of a topic, such as %1").arg(shown(fromUtf8(places.front().topic))));
    }
    const std::span topic(first,
                          std::find_if(first + 1, places.end(), [](const Place& place) { return place.number == 0; }));
    if (!choice.partition) {
        return topic;
    }
    return topic.subspan(JsonField(*choice.partition, path + ".partition").integer(0, std::ssize(topic) - 1), 1);
}

Millis checkedDuration(Millis duration, const QString& path, Millis least = 0) {
    return JsonField(static_cast<qint64>(duration), path).integer(least, limits::kDuration);
}

void checkCount(std::size_t count, std::size_t limit, const QString& path) {
    if (count > limit) {
        throw tooMany(path, static_cast<std::int64_t>(limit));
    }
}

} // namespace

StreamPartitions::StreamPartitions(std::span<const Topic> topics, const StreamSpec& spec) {
    checkCount(spec.slow.size(), kMostRules, "generate.slow");
    checkCount(spec.silent.size(), kMostRules, "generate.silent");
    for (const Topic& topic : topics) {
        checkCount(places_.size() + topic.partitions(), limits::kPartitions, "source.topics.partitions");
        for (int number = 0; number < topic.partitions(); ++number) {
            places_.push_back({topic.name, number});
        }
    }
    for (std::size_t index = 0; index < spec.slow.size(); ++index) {
        const QString path = "generate.slow." + QString::number(index);
        const Millis lag = checkedDuration(spec.slow[index].lag, path + ".lag_ms");
        for (Place& place : chosen(places_, spec.slow[index].place, path)) {
            place.lag = lag;
        }
    }
    for (std::size_t index = 0; index < spec.silent.size(); ++index) {
        const QString path = "generate.silent." + QString::number(index);
        const SilentPartition& silent = spec.silent[index];
        const std::span places = chosen(places_, silent.place, path);
        switches_.push_back({checkedDuration(silent.from, path + ".from_ms"), places, 1});
        if (silent.until) {
            switches_.push_back({checkedDuration(*silent.until, path + ".until_ms", silent.from + 1), places, -1});
        }
    }
    std::ranges::sort(switches_, std::greater(), &Switch::clock);
    listTalking();
}

Millis StreamPartitions::advanceTo(Millis clock) {
    while (!switches_.empty() && (switches_.back().clock <= clock || talking_.empty())) {
        clock = std::max(clock, switches_.back().clock);
        for (; !switches_.empty() && switches_.back().clock <= clock; switches_.pop_back()) {
            for (Place& place : switches_.back().places) {
                place.silences += switches_.back().silences;
            }
        }
        listTalking();
    }
    return talking_.empty() ? kNever : clock;
}

void StreamPartitions::listTalking() {
    talking_.clear();
    for (const Place& place : places_) {
        if (place.silences == 0) {
            talking_.push_back(&place);
        }
    }
}

} // namespace tideline
