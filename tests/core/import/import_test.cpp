#include "core/base/files.h"
#include "core/editing/record_edits.h"
#include "core/editing/record_text.h"
#include "core/files/scenario_writer.h"
#include "core/files/validation.h"
#include "core/import/open_scenario.h"
#include "core/import/preview.h"
#include "core/import/typed_records.h"
#include "core/scenario/limits.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

using namespace tideline;
using namespace tideline::test;

namespace {

/// Each record as key@timestamp=value/partition+arrival, with the parts that it has.
QString brief(const Records& records, std::size_t first = 0) {
    QStringList all;
    for (std::size_t number = first; number < records.size(); ++number) {
        const Record record = records[number];
        const auto part = [](char sign, auto value) { return value ? sign + QString::number(*value) : QString(); };
        all += fromUtf8(record.key.value_or("")) + u'@' + QString::number(record.timestamp) + part('=', record.value) +
               part('/', record.partition) + part('+', record.arrival);
    }
    return all.join(u' ');
}

template <typename Choice>
std::optional<Choice> choiceIn(const QJsonValue& value, const QStringList& choices) {
    return value.isString() ? std::optional(static_cast<Choice>(choices.indexOf(value.toString()))) : std::nullopt;
}

ImportOptions optionsIn(const QJsonValue& json) {
    ImportOptions options;
    if (json["time"].isString()) {
        options.columns[Role::Time] = json["time"].toString();
    }
    if (json["partitions"].isDouble()) {
        options.partitions = json["partitions"].toInt();
    }
    options.timeUnit = choiceIn<TimeUnit>(json["time_unit"], {"s", "ms"});
    options.dateOrder = choiceIn<DateOrder>(json["date_order"], {"dmy", "mdy"});
    options.decimalMark = choiceIn<DecimalMark>(json["decimal"], {"point", "comma"});
    options.zone = json["zone"].toString();
    options.arrivalFromBroker = json["broker_order"].toBool();
    options.skipBadRows = json["skip_bad_rows"].toBool();
    return options;
}

QString refusalOf(const QByteArray& bytes, const ImportOptions& options = {}) {
    return errorFrom([&] { importBytes(bytes, options); });
}

QByteArray input(const QString& name) {
    return readFile(sourcePath("tests/app/import_inputs/" + name));
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsOrRefuses_data() {
        QTest::addColumn<QJsonObject>("entry");
        const QJsonArray cases =
            QJsonDocument::fromJson(readFile(sourcePath("tests/core/import/spellings.json"))).array();
        for (const QJsonValue entry : cases) {
            QTest::newRow(qUtf8Printable(entry["name"].toString())) << entry.toObject();
        }
    }
    void readsOrRefuses() {
        QFETCH(const QJsonObject, entry);
        const QByteArray text = entry["text"].toString().toUtf8();
        const ImportOptions options = optionsIn(entry["options"]);
        const QString refusal = refusalOf(text, options);
        const ImportPreview preview = previewImport(text, options);
        QCOMPARE(preview.problem ? preview.problem->message() : QString(), preview.isScenario ? QString() : refusal);
        if (entry.contains("message_names")) {
            QVERIFY2(refusal.contains(entry["message_names"].toString()), qPrintable(refusal));
            return;
        }
        QCOMPARE(refusal, "");
        const Scenario scenario = importBytes(text, options).scenario;
        QCOMPARE(brief(*scenario.records), entry["records"].toString());
        QCOMPARE(brief(*preview.records), entry["records"].toString());
        QCOMPARE(errorFrom([&] { validate(scenario); }), "");
    }

    void opensScenariosInEveryMarkedEncoding() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            const Scenario scenario = randomScenario(seed);
            const auto encoding = std::array{QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                             QStringEncoder::Utf32LE}[seed % 4];
            const QString text = QString::fromUtf8(scenarioJson(scenario));
            const Imported opened = importBytes(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
            QVERIFY(!opened.isData && opened.scenario == scenario);
        }
    }

    void refusesTextThatIsNotInItsEncoding() {
        ImportOptions chinese;
        chinese.encoding = "GB18030";
        QVERIFY(refusalOf("a,1\n\xED\xA0\x80,2").contains("--encoding"));
        QVERIFY(refusalOf(QByteArray("a\0,\0001\0", 6)).contains("--encoding"));
        QVERIFY(refusalOf(QByteArray("\xFF\xFE\x00\xD8,\0001\0", 8)).contains("--encoding"));
        QVERIFY(refusalOf("\xFF\xFF,1\n", chinese).contains("--encoding"));
        QVERIFY(refusalOf("1,\xB6", chinese).contains("--encoding"));
        QVERIFY(refusalOf("PK\x03\x04\xFF").contains("CSV"));
    }

    void refusesPastTheLimits() {
        const QByteArray longest(limits::kKeyBytes, 'k');
        QCOMPARE(refusalOf("key,time\n" + longest + ",1"), "");
        QVERIFY(refusalOf("key,time\nk" + longest + ",1").contains("64 KiB"));
        const QByteArray tooLong(limits::kLineBytes, 'x');
        QVERIFY(refusalOf("a,1\nb,2" + tooLong).contains("line 2 is longer than the limit of 16 MiB"));
        QVERIFY(refusalOf("[{\"ts\":1,\"x\":\"" + tooLong + "\"}]").contains("16 MiB"));
        QVERIFY(refusalOf(QByteArray("1\n").repeated(limits::kRecords + 2000)).contains("10,000,000"));
        QVERIFY(refusalOf("time,topic,partition\n1,a,99999\n2,b,0").contains("100,000"));
    }

    void looksPastTheFirstRowsForTheDateOrder() {
        const QByteArray text = "time\n" + QByteArray("01/02/1970 00:00\n").repeated(3000) + "01/13/1970 00:00";
        QCOMPARE(importBytes(text).scenario.records->timestamps.front(), 86'400'000);
    }

    void buildsTheJobFromTheData() {
        ImportOptions options;
        options.zone = "Asia/Shanghai";
        const Scenario plain = importBytes("a,1", options).scenario;
        QCOMPARE(plain.settings.stated(Field::SourceParallelism), 1);
        QCOMPARE(plain.view.zone, "Asia/Shanghai");
        QVERIFY(!plain.settings.hasWindow());

        const Scenario topics = importBytes("time,topic,partition\n1,b,2\n2,a,0").scenario;
        QVERIFY(topics.statedTopics == (std::vector<Topic>{{"b", 3}, {"a"}}));
        QVERIFY(!topics.settings.stated(Field::SourceParallelism));

        options.columns[Role::Time] = "at";
        options.partitions = 12;
        options.suggestWindow = true;
        const Scenario dump = importBytes(input("kcat.jsonl"), options).scenario;
        QVERIFY(dump.statedTopics == (std::vector<Topic>{{"doors", 12}}));
        QCOMPARE(dump.settings[Field::Size], 5000); // the records span eleven seconds
    }

    void previewsColumnsWhileTheTimeIsInDoubt() {
        const ImportPreview preview = previewImport(input("two-possible-times.csv"));
        QCOMPARE(preview.problem->problem, Problem::NeedsTime);
        QCOMPARE(preview.problem->candidates, (std::vector{1, 2}));
        QCOMPARE(preview.columns.at(0).role, Role::Key);
        QCOMPARE(preview.rows.at(2).cells, (QStringList{"s2", "8", "11"}));
    }

    void previewsProblemsAndDumps() {
        QCOMPARE(previewImport(input("excel-gbk.csv")).problem->problem, Problem::NeedsEncoding);
        QCOMPARE(previewImport(input("day-or-month.csv")).problem->problem, Problem::NeedsDateOrder);
        const ImportPreview bad = previewImport(input("bad-row.csv"));
        QCOMPARE(bad.problem->line, 4);
        QVERIFY(bad.rows.at(2).error.contains("soon") && !bad.rows.at(2).record);
        QCOMPARE(bad.rows.at(3).record, 2U);
        const ImportPreview dump = previewImport(input("console-consumer.txt"), {}, 1);
        QVERIFY(dump.isKafkaDump && dump.hasBrokerTime && dump.rows.size() == 1);
        QCOMPARE(dump.partitionsSeen, 2);
        QCOMPARE(previewImport(input("seconds-no-header.txt")).timeUnit, TimeUnit::Seconds);
    }

    void reportsProgressAndStopsWhenCancelled() {
        std::atomic<bool> cancel = false;
        std::vector<double> seen;
        const auto progress = [&](double done) {
            seen.push_back(done);
            cancel = done > 0.5;
        };
        const QByteArray text = QByteArray("a,1700000004000\n").repeated(100'000);
        QVERIFY_THROWS_EXCEPTION(Cancelled, importBytes(text, {}, {&cancel, progress}));
        QVERIFY(seen.size() > 1 && std::ranges::is_sorted(seen) && seen.back() < 0.75);
    }

    void readsTypedLines_data() {
        QTest::addColumn<QString>("existing");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("added");
        const char* const cases[][3] = {
            {"a,1", "a,13", "a@13"},
            {"a,1", "b 13", "b@13"},
            {"a,1", "13,b", "b@13"},
            {"a,1", "13", "@13"},
            {"a,1", "b，13，5", "b@13=5"},
            {"a,1", "7,13", "7@13"},
            {"a,1", "java,50,李雷,16", "李雷@16=50"},
            {"a,1", "a,1547718199", "a@1547718199"},
            {"a,1", "time,key,partition\n5,x,2\n6,y,0", "x@5/2 y@6/0"},
            {"a,1", R"({"key": "b", "timestamp": 4})", "b@4"},
            {"a,1547718100", "sensor_1, 1547718199, 35.8", "sensor_1@1547718199000=35.8"},
            {"a,1547718100", "a,1547718199001", "a@1547718199001"},
            {"a,1970-01-01 00:00\nb,2023-11-14 10:00", "a,22:13:24", "a@1700000004000"},
            {"time,arrival\n1,900\n2,100", "a,3", "a@3+1110"},
        };
        for (const auto& [existing, typed, added] : cases) {
            QTest::newRow(QByteArray(typed).simplified().constData()) << existing << typed << added;
        }
    }
    void readsTypedLines() {
        QFETCH(QString, existing);
        QFETCH(QString, typed);
        QFETCH(QString, added);
        const Scenario before = importBytes(existing.toUtf8()).scenario;
        const SharedRecords records = typedRecords(before, typed);
        const Scenario after = withRecordsInserted(before, before.records->size(), listOf(*records));
        QCOMPARE(brief(*after.records, before.records->size()), added);
        QCOMPARE(errorFrom([&] { validate(after); }), "");
    }

    void typedLinesNameTheirFault() {
        QVERIFY(errorFrom([] { typedRecords({}, "a,soon"); }).contains("soon"));
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
