#include "core/base/files.h"
#include "core/files/assignments.h"
#include "core/files/scenario_reader.h"
#include "core/files/scenario_writer.h"
#include "core/files/validation.h"
#include "core/lessons/lesson.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace tideline;
using namespace tideline::test;

class ScenarioFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingAndOpeningGivesAnEqualScenario() {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Scenario scenario = randomScenario(seed);
            scenario.title = "“a\"\\\n<b>\x01🙂";
            scenario.view = {seed, "+08:00"};
            QVERIFY(parseScenario(scenarioJson(scenario)) == scenario);
        }
    }

    /// Each of these files has every field, and was saved by the release that brought its format.
    void releasedFilesOpenWhole() {
        const QByteArray saved = readFile(sourcePath("tests/core/files/released/format-1.json"));
        const Scenario scenario = parseScenario(saved);
        QCOMPARE(errorFrom([&] { validate(scenario); }), "");
        QCOMPARE(Lesson(scenario).title(), "Stored");
        QCOMPARE(scenario.settings[Field::Offset], -1);
        QVERIFY((*scenario.records)[1] == (Record{.timestamp = -4, .value = 2, .topic = "审计"}));
        QCOMPARE(QJsonDocument::fromJson(scenarioJson(scenario)), QJsonDocument::fromJson(saved));
    }

    void valuesSurviveToTheLastBit() {
        const Scenario scenario = scenarioFrom(R"("records": [{"timestamp": 4611686018427387903, "value": 0.1},
            {"timestamp": 1, "value": 1.7976931348623157e308}, {"timestamp": 1, "value": 1.2345678901234567e20}])");
        const Scenario again = parseScenario(scenarioJson(scenario));
        QVERIFY(again == scenario);
        QCOMPARE(again.records->timestamps[0], (Millis{1} << 62) - 1);
    }

    void wholeNumbersMayEndInPointZero() {
        const Scenario scenario = scenarioFrom(
            R"("parallelism": 2.0, "records": [{"timestamp": 4611686018427387903.00 , "partition": 0.0}])");
        QCOMPARE(scenario.settings.parallelism(), 2);
        QVERIFY((*scenario.records)[0] == (Record{.timestamp = (Millis{1} << 62) - 1, .partition = 0}));
    }

    void fieldsLeftOutStayOut() {
        const QByteArray json = scenarioJson(
            scenarioFrom(R"("parallelism": 1, "records": [{"timestamp": 1}, {"key": "", "timestamp": 2}])"));
        QCOMPARE(json.simplified(),
                 R"({ "format": 1, "parallelism": 1, "records": [ {"timestamp": 1}, {"key": "", "timestamp": 2} ] })");
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("remedy");
        const auto add = [](const char* members, const char* field, const char* remedy) {
            QTest::newRow(members) << QByteArray(members) << field << remedy;
        };
        add(R"("paralelism": 2)", "paralelism", "parallelism");
        add(R"("watermarks": {"delay": 2})", "watermarks.delay", "delay_ms");
        add(R"("watermarks": 3)", "watermarks", "an object");
        add(R"("parallelism": "2")", "parallelism", "from 1 to 2,048");
        add(R"("parallelism": 2049)", "parallelism", "from 1 to 2,048");
        add(R"("parallelism": 1.5)", "parallelism", "whole number");
        add(R"("parallelism": 1, "parallelism": 2)", "parallelism", "twice");
        add(R"("watermarks": {"delay_ms": -1})", "watermarks.delay_ms", "from 0");
        add(R"("rebalance": "yes")", "rebalance", "after-watermarks");
        add(R"("source": {"input_ends": 1})", "source.input_ends", "true or false");
        add(R"("window": {"kind": "tumbling"})", "window.size_ms", "missing");
        add(R"("window": {"kind": "tumbling", "size_ms": 5, "offset_ms": -5})", "window.offset_ms", "−4 to 4");
        add(R"("window": {"kind": "sliding", "size_ms": 10001, "slide_ms": 1})", "window.slide_ms", "10,000");
        add(R"("window": {"kind": "session", "gap_ms": 1, "aggregate": "sum"}, "records": [{"timestamp": 1}])",
            "records.0.value", "sum");
        add(R"("source": {"topics": [{"name": "a"}, {"name": "a"}]})", "source.topics.1.name", "no other topic");
        add(R"("source": {"topics": [{"name": "a", "partitions": 100000}, {"name": "b"}]})", "source.topics",
            "100,000");
        add(R"("source": {"pauses": [{"topic": "input", "partition": 0, "from_ms": 0, "until_ms": 5},
            {"topic": "input", "partition": 0, "from_ms": 5}]})",
            "source.pauses.1.from_ms", "earlier pause");
        add(R"("source": {"record_gap_ms": 3000000000000}, "records": [{"timestamp": 1}, {"timestamp": 1}, {"timestamp": 1}])",
            "source.record_gap_ms", "100 years");
        add(R"("records": {})", "records", "a list");
        add(R"("records": [3])", "records.0", "an object");
        add(R"("records": [{"key": "a"}])", "records.0.timestamp", "missing");
        add(R"("records": [{"timestamp": 1, "key": 7}])", "records.0.key", "text in quotes");
        add(R"("records": [{"timestamp": 1.5}])", "records.0.timestamp", "whole number");
        add(R"("records": [{"timestamp": 4611686018427387905}])", "records.0.timestamp", "4,611,686,018,427,387,904");
        add(R"("records": [{"timestamp": 1, "arrival_ms": -1}])", "records.0.arrival_ms", "from 0");
        add(R"("records": [{"timestamp": 1, "time": 1}])", "records.0.time", "timestamp");
        add(R"("records": [{"timestamp": 1}, {"timestamp": 1, "topic": "x"}])", "records.1.topic", "input");
        add(R"("records": [{"timestamp": 1, "partition": 1}])", "records.0.partition", "from 0 to 0");
        add(R"("view": {"zone": "Beijing"})", "view.zone", "Asia/Shanghai");
        add(R"("view": {"zone": "Mars/Olympus"})", "view.zone", "Asia/Shanghai");
    }

    void namesWhatIsWrong() {
        QFETCH(QByteArray, members);
        QFETCH(QString, field);
        QFETCH(QString, remedy);
        const QString message = errorFrom([&] { validate(scenarioFrom(members)); });
        QVERIFY2(message.startsWith(field + ':') && message.contains(remedy), qPrintable(message));
    }

    void refusesMalformedJsonByLine() {
        for (const char* json :
             {"{\"format\": 1,\n\"title\": \"a\" \"parallelism\": 2}",
              "{\"format\": 1,\n\"records\": [{\"timestamp\": 1},]}", "{\"format\": 1,\n\"title\": \"open",
              "{\"format\": 1}\n{}", "{\"format\": 1,\n\"title\": nul}"}) {
            const QString message = errorFrom([&] { parseScenario(json); });
            QVERIFY2(message.contains("line 2"), qPrintable(json + (": " + message)));
        }
    }

    void refusesANewerFormatAsSuch() {
        for (const char* json : {R"({"format": 2, "joins": []})", R"({"records": [{"when": 1}], "format": 2})"}) {
            QVERIFY(errorFrom([&] { parseScenario(json); }).contains("newer"));
        }
        QVERIFY(errorFrom([] { parseScenario("{}"); }).startsWith("format: it is missing"));
    }

    void setsFieldsByPath() {
        const Scenario scenario =
            namedScenario("silent-topic", {"watermarks.delay_ms=2s", "source.topics.1.role=separate", "title=2024",
                                           "parallelism=null", "records.1.key=007", "source.topics.2.name=new"});
        QCOMPARE(scenario.settings[Field::Delay], 2000);
        QCOMPARE(scenario.topics()[1].role(), TopicRole::Separate);
        QCOMPARE(scenario.topics()[2].name, "new");
        QCOMPARE(*scenario.title, "2024");
        QVERIFY(!scenario.settings.stated(Field::Parallelism));
        QCOMPARE(*(*scenario.records)[1].key, "007");
        QCOMPARE(scenario.records->timestamps, namedScenario("silent-topic").records->timestamps);
        QCOMPARE(namedScenario("book-orders", {"source.topics.0.partitions=3"}).topics()[0].partitions(), 3);
        QVERIFY(errorFrom([] {
                    namedScenario("silent-topic", {"source.topics.7.role=separate"});
                }).startsWith("source.topics.7"));
    }

    void aFailedSaveLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("场景 one.json");
        saveScenario(namedScenario("book-orders"), path);
        const QString message = errorFrom([&] {
            writeFile(path, [](QIODevice& file) {
                writeAll(file, "{ half");
                throw Error("the disk is full");
            });
        });
        QVERIFY(message.contains("场景 one.json"));
        QVERIFY(parseScenario(readFile(path)) == namedScenario("book-orders"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }
};

QTEST_GUILESS_MAIN(ScenarioFilesTest)
#include "scenario_files_test.moc"
