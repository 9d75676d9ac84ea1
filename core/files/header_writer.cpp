#include "core/files/header_writer.h"

#include "core/base/text_writer.h"
#include "core/files/json_fields.h"
#include "core/files/spelling.h"

namespace tideline {
namespace {

/// A comma-separated list under construction.
struct Members {
    std::string_view separator = ", ";
    std::string text = {};

    void add(const std::string& element) { text += (text.empty() ? "" : std::string(separator)) + element; }
    void add(std::string_view name, const std::string& json) { add(jsonString(name) + ": " + json); }
    void addObject(std::string_view name, const Members& object) {
        if (!object.text.empty()) {
            add(name, object.braced());
        }
    }
    std::string braced() const { return '{' + text + '}'; }
};

Members statedSettings(const Settings& settings, const QString& wanted, Members members = {}) {
    for (const FieldSpec& spec : fieldSpecs()) {
        const auto [group, name] = groupAndName(spec);
        if (group == wanted && settings.stated(spec.field)) {
            members.add(name.toStdString(), shown(jsonValueOf(spec.field, settings[spec.field])).toStdString());
        }
    }
    return members;
}

Members objectOf(const Topic& topic) {
    Members members;
    members.add("name", jsonString(topic.name));
    if (topic.statedPartitions) {
        members.add("partitions", std::to_string(topic.partitions()));
    }
    if (topic.statedRole) {
        members.add("role", jsonString(kTopicRoles[static_cast<int>(topic.role())]));
    }
    return members;
}

Members objectOf(const Pause& pause) {
    Members members;
    members.add("topic", jsonString(pause.topic));
    members.add("partition", std::to_string(pause.partition));
    members.add("from_ms", std::to_string(pause.from));
    if (pause.until) {
        members.add("until_ms", std::to_string(*pause.until));
    }
    return members;
}

template <typename Item>
void addList(Members& parent, std::string_view name, const std::vector<Item>& items) {
    Members list{",\n    "};
    for (const Item& item : items) {
        list.add(objectOf(item).braced());
    }
    if (!items.empty()) {
        parent.add(name, "[\n    " + list.text + "\n  ]");
    }
}

} // namespace

std::string headerMembers(const Scenario& scenario) {
    Members root{",\n  "};
    root.add("format", std::to_string(kFormatVersion));
    if (scenario.title) {
        root.add("title", jsonString(*scenario.title));
    }
    root = statedSettings(scenario.settings, "", root);
    Members source = statedSettings(scenario.settings, "source");
    addList(source, "topics", scenario.statedTopics);
    addList(source, "pauses", scenario.pauses);
    root.addObject("source", source);
    root.addObject("watermarks", statedSettings(scenario.settings, "watermarks"));
    root.addObject("window", statedSettings(scenario.settings, "window"));
    Members view;
    if (scenario.view.step) {
        view.add("step", std::to_string(*scenario.view.step));
    }
    if (scenario.view.zone) {
        view.add("zone", jsonString(*scenario.view.zone));
    }
    root.addObject("view", view);
    if (!scenario.lessonJson.empty()) {
        root.add("lesson", QByteArray::fromStdString(scenario.lessonJson).replace('\n', "\n  ").toStdString());
    }
    return root.text;
}

} // namespace tideline
