#include "core/scenario/scenario.h"

#include <algorithm>

namespace tideline {

std::span<const Topic> Scenario::topics() const {
    static const Topic kDefault{"input"};
    return statedTopics.empty() ? std::span(&kDefault, 1) : std::span(statedTopics);
}

std::vector<Topic>& Scenario::editTopics() {
    if (statedTopics.empty()) {
        statedTopics = {topics().front()};
    }
    return statedTopics;
}

std::int64_t Scenario::partitionCount() const {
    std::int64_t count = 0;
    for (const Topic& topic : topics()) {
        count += topic.partitions();
    }
    return count;
}

bool Scenario::hasTopicWith(TopicRole role) const {
    return std::ranges::count(topics(), role, &Topic::role) > 0;
}

bool Scenario::operator==(const Scenario& other) const {
    return title == other.title && settings == other.settings && statedTopics == other.statedTopics &&
           pauses == other.pauses && view == other.view && lessonJson == other.lessonJson && *records == *other.records;
}

} // namespace tideline
