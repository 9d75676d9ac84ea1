#include "core/files/assignments.h"

#include "core/files/json_fields.h"
#include "core/files/scenario_reader.h"
#include "core/files/scenario_writer.h"
#include "core/wording/numbers.h"

#include <QJsonDocument>

namespace tideline {
namespace {

qsizetype placeIn(const QStringList& path, qsizetype depth, qsizetype size) {
    bool isNumber = false;
    const qsizetype index = path[depth].toLongLong(&isNumber);
    if (!isNumber || index < 0 || index > size) {
        throw wrongValue(path.first(depth + 1).join(u'.'), path[depth],
                         Text::tr("a place in the list, from 0, or %1 to add one").arg(size));
    }
    return index;
}

QJsonValue replaced(const QJsonValue& parent, const QStringList& path, qsizetype depth, const QJsonValue& value) {
    if (depth == path.size()) {
        return value;
    }
    const bool removes = value.isNull() && depth + 1 == path.size();
    if (parent.isArray() || (parent.isUndefined() && path[depth] == u"0")) {
        QJsonArray list = parent.toArray();
        const qsizetype index = placeIn(path, depth, list.size());
        const QJsonValue element = replaced(list.takeAt(index), path, depth + 1, value);
        if (!removes) {
            list.insert(index, element);
        }
        return list;
    }
    QJsonObject object = parent.toObject();
    const QJsonValue member = replaced(object.take(path[depth]), path, depth + 1, value);
    if (!removes) {
        object.insert(path[depth], member);
    }
    return object;
}

using Changes = QList<std::pair<QString, QJsonValue>>;

// A change is made to the file's own JSON and read back, so that it meets every check that a file does.
// The records, which may be millions, take part only when a change is about them.
Scenario applied(Scenario scenario, const Changes& changes) {
    if (changes.isEmpty()) {
        return scenario;
    }
    const bool touchesRecords =
        std::ranges::any_of(changes, [](const auto& change) { return change.first.section(u'.', 0, 0) == u"records"; });
    const SharedRecords records = scenario.records;
    if (!touchesRecords) {
        scenario.records = Scenario().records;
    }
    if (std::ranges::any_of(changes, [](const auto& change) { return change.first.startsWith(u"source.topics."); })) {
        scenario.editTopics();
    }
    QJsonValue root = QJsonDocument::fromJson(scenarioJson(scenario)).object();
    for (const auto& [path, value] : changes) {
        root = replaced(root, path.split(u'.'), 0, value);
    }
    Scenario result = parseScenario(QJsonDocument(root.toObject()).toJson(QJsonDocument::Compact));
    if (!touchesRecords) {
        result.records = records;
    }
    return result;
}

QJsonValue typedValue(const QString& path, const QString& text) {
    static const QStringList kTextFields = {"title", "name", "topic", "key", "label", "zone"};
    if (kTextFields.contains(path.section(u'.', -1))) {
        return text;
    }
    if (const auto duration = parseDuration(text); duration && path.endsWith(u"_ms")) {
        return static_cast<qint64>(*duration);
    }
    const QJsonArray parsed = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    return parsed.size() == 1 ? parsed.first() : QJsonValue(text);
}

} // namespace

Scenario withFields(Scenario scenario, const QJsonObject& fields) {
    Changes changes;
    for (const QString& path : fields.keys()) {
        changes.emplaceBack(path, fields[path]);
    }
    return applied(std::move(scenario), changes);
}

Scenario withAssignments(Scenario scenario, const QStringList& assignments) {
    Changes changes;
    for (const QString& assignment : assignments) {
        const QString path = assignment.section(u'=', 0, 0).trimmed();
        changes.emplaceBack(path, typedValue(path, assignment.section(u'=', 1)));
    }
    return applied(std::move(scenario), changes);
}

} // namespace tideline
