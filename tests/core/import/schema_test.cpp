#include "core/base/files.h"
#include "core/files/spelling.h"
#include "core/scenario/limits.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace tideline;
using namespace tideline::test;

namespace {

/// The schema of a dotted path, in which 0 stands for a list's items.
QJsonObject schemaOf(const QString& path) {
    QJsonObject schema = QJsonDocument::fromJson(readFile(sourcePath("resources/scenario.schema.json"))).object();
    for (const QString& name : path.split(u'.', Qt::SkipEmptyParts)) {
        schema = (name == u"0" ? schema.value("items") : schema.value("properties")[name]).toObject();
    }
    return schema;
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void describesEverySetting() {
        for (const FieldSpec& spec : fieldSpecs()) {
            const QJsonObject schema = schemaOf(fromUtf8(spec.path));
            QVERIFY2(!schema.isEmpty(), spec.path.data());
            const bool hasDefault = !spec.follows && spec.fallback >= spec.least;
            QCOMPARE(schema["default"], hasDefault ? jsonValueOf(spec.field, spec.fallback) : QJsonValue::Undefined);
            if (spec.type == FieldType::Choice) {
                QJsonArray choices;
                for (const std::string_view choice : spec.choices) {
                    choices += fromUtf8(choice);
                }
                QCOMPARE(schema["enum"].toArray(), choices);
            } else if (spec.type == FieldType::Flag) {
                QCOMPARE(schema["type"], "boolean");
            } else {
                QCOMPARE(schema["type"], "integer");
                QCOMPARE(schema["minimum"].toInteger(), spec.least);
                QCOMPARE(schema["maximum"].toInteger(), spec.most);
            }
        }
    }

    void statesTheLimitsOfRecords() {
        QCOMPARE(schemaOf("records").value("maxItems").toInteger(), limits::kRecords);
        QCOMPARE(schemaOf("records.0.timestamp").value("maximum").toInteger(), limits::kTimestamp);
        QCOMPARE(schemaOf("records.0.arrival_ms").value("maximum").toInteger(), limits::kDuration);
        QCOMPARE(schemaOf("source.topics.0.partitions").value("maximum").toInteger(), limits::kPartitions);
    }

    /// The reader lists an object's fields when it meets an unknown one.
    void hasTheSameFieldsAsTheReader() {
        const std::pair<const char*, const char*> objects[] = {
            {"", R"("x": 1)"},
            {"source", R"("source": {"x": 1})"},
            {"source.topics.0", R"("source": {"topics": [{"x": 1}]})"},
            {"source.pauses.0", R"("source": {"pauses": [{"x": 1}]})"},
            {"watermarks", R"("watermarks": {"x": 1})"},
            {"window", R"("window": {"x": 1})"},
            {"view", R"("view": {"x": 1})"},
            {"records.0", R"("records": [{"x": 1}])"}};
        for (const auto& object : objects) {
            const QString message = errorFrom([&] { scenarioFrom(object.second); });
            QStringList known = message.section("here are ", 1).chopped(1).split(", ");
            known.sort();
            QCOMPARE(schemaOf(object.first).value("properties").toObject().keys(), known);
        }
    }
};

QTEST_GUILESS_MAIN(SchemaTest)
#include "schema_test.moc"
