#pragma once

#include "core/scenario/records.h"
#include "core/scenario/settings.h"

namespace tideline {

enum class TopicRole { Windowed, Filtered, Separate };
inline constexpr std::string_view kTopicRoles[] = {"windowed", "filtered", "separate"};

struct Topic {
    std::string name;
    std::optional<int> statedPartitions = {};
    std::optional<TopicRole> statedRole = {};

    int partitions() const { return statedPartitions.value_or(1); }
    TopicRole role() const { return statedRole.value_or(TopicRole::Windowed); }
    bool operator==(const Topic&) const = default;
};

/// A partition's records due from `from` to just before `until` arrive at `until`, or never without it.
struct Pause {
    std::string topic;
    int partition = 0;
    Millis from = 0;
    std::optional<Millis> until = {};

    bool operator==(const Pause&) const = default;
};

/// How a file reopens. It has no effect on the trace.
struct SavedView {
    std::optional<std::int64_t> step = {};
    std::optional<std::string> zone = {};

    bool operator==(const SavedView&) const = default;
};

/// A Flink job and its input. It is a value, and cheap to copy because the records are shared.
struct Scenario {
    std::optional<std::string> title;
    Settings settings;
    std::vector<Topic> statedTopics;
    std::vector<Pause> pauses;
    SharedRecords records = std::make_shared<const Records>();
    SavedView view;
    std::string lessonJson; ///< The `lesson` object as written, or empty; core/lessons reads it.

    /// The stated topics, or the one default topic.
    std::span<const Topic> topics() const;
    /// The topics for editing: the default topic becomes a stated one.
    std::vector<Topic>& editTopics();
    /// Of all topics together.
    std::int64_t partitionCount() const;
    bool hasTopicWith(TopicRole role) const;

    bool operator==(const Scenario& other) const;
};

} // namespace tideline
