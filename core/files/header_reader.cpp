#include "core/files/header_reader.h"

#include "core/files/json_fields.h"
#include "core/files/spelling.h"
#include "core/scenario/limits.h"
#include "core/wording/time_format.h"

#include <QJsonDocument>

namespace tideline {
namespace {

void readGroup(const JsonField& object, QStringList others, Settings& settings) {
    std::vector<std::pair<const FieldSpec*, QString>> members;
    for (const FieldSpec& spec : fieldSpecs()) {
        if (const auto [group, name] = groupAndName(spec); group == object.path()) {
            members.emplace_back(&spec, name);
            others += name;
        }
    }
    object.expectMembers(others);
    for (const auto& [spec, name] : members) {
        const JsonField field = object[name];
        if (!field.isStated()) {
            continue;
        }
        switch (spec->type) {
        case FieldType::Choice: settings.set(spec->field, field.choice(spec->choices)); break;
        case FieldType::Flag: settings.set(spec->field, field.flag()); break;
        default: settings.set(spec->field, field.integer(spec->least, spec->most));
        }
    }
}

Topic readTopic(const JsonField& object) {
    object.expectMembers({"name", "partitions", "role"});
    Topic topic{object["name"].text()};
    if (const JsonField partitions = object["partitions"]; partitions.isStated()) {
        topic.statedPartitions = static_cast<int>(partitions.integer(1, limits::kPartitions));
    }
    if (const JsonField role = object["role"]; role.isStated()) {
        topic.statedRole = static_cast<TopicRole>(role.choice(kTopicRoles));
    }
    return topic;
}

Pause readPause(const JsonField& object) {
    object.expectMembers({"topic", "partition", "from_ms", "until_ms"});
    Pause pause{object["topic"].text(), static_cast<int>(object["partition"].integer(0, limits::kPartitions - 1)),
                object["from_ms"].integer(0, limits::kDuration)};
    if (const JsonField until = object["until_ms"]; until.isStated()) {
        pause.until = until.integer(pause.from + 1, limits::kDuration);
    }
    return pause;
}

SavedView readView(const JsonField& object) {
    object.expectMembers({"step", "zone"});
    SavedView view;
    if (const JsonField step = object["step"]; step.isStated()) {
        view.step = step.integer(0, INT32_MAX);
    }
    if (const JsonField zone = object["zone"]; zone.isStated()) {
        view.zone = zone.text();
        if (!zoneNamed(fromUtf8(*view.zone)).isValid()) {
            zone.reject(Text::tr("a time zone such as Asia/Shanghai or +08:00"));
        }
    }
    return view;
}

} // namespace

void checkFormat(const QJsonValue& format) {
    if (format.toInteger() > kFormatVersion) {
        throw Error(Text::tr("it is %1, which is newer than this Tideline reads (%2). Update Tideline to open it.")
                        .arg(format.toInteger())
                        .arg(kFormatVersion))
            .in("format");
    }
    if (format.toInteger() != kFormatVersion) {
        throw wrongValue("format", shown(format), QString::number(kFormatVersion));
    }
}

Scenario readHeader(const QJsonObject& header) {
    checkFormat(header["format"]);
    const JsonField root(header, {});
    Scenario scenario;
    readGroup(root, {"format", "title", "source", "watermarks", "window", "view", "lesson", "records", "generate"},
              scenario.settings);
    readGroup(root["source"], {"topics", "pauses"}, scenario.settings);
    readGroup(root["watermarks"], {}, scenario.settings);
    readGroup(root["window"], {}, scenario.settings);
    if (root["title"].isStated()) {
        scenario.title = root["title"].text();
    }
    for (const JsonField& topic : root["source"]["topics"].elements()) {
        scenario.statedTopics.push_back(readTopic(topic));
    }
    for (const JsonField& pause : root["source"]["pauses"].elements()) {
        scenario.pauses.push_back(readPause(pause));
    }
    scenario.view = readView(root["view"]);
    if (const JsonField lesson = root["lesson"]; lesson.isStated()) {
        if (!lesson.value().isObject()) {
            lesson.reject(Text::tr("an object in { }"));
        }
        scenario.lessonJson = QJsonDocument(lesson.value().toObject()).toJson().trimmed().toStdString();
    }
    return scenario;
}

} // namespace tideline
