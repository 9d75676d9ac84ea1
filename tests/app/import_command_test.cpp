#include "core/base/files.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace tideline;
using namespace tideline::test;

class ImportCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsUsersFiles_data() {
        QTest::addColumn<QJsonObject>("entry");
        int number = 0;
        const QJsonArray cases = QJsonDocument::fromJson(readFile(input("cases.json"))).array();
        for (const QJsonValue entry : cases) {
            QTest::addRow("%d %s", ++number, qPrintable(entry["file"].toString())) << entry.toObject();
        }
        QCOMPARE(number, 16);
    }
    void readsUsersFiles() {
        QFETCH(const QJsonObject, entry);
        const QString file = input(entry["file"].toString());
        const QStringList options = entry["options"].toVariant().toStringList();
        for (const ProgramResult& result : {runProgram(QStringList{"convert", file} + options),
                                            runProgram(QStringList{"convert", "-"} + options, readFile(file))}) {
            if (entry.contains("records")) {
                QVERIFY2(result.status == 0, qPrintable(result.err));
                QCOMPARE(QJsonDocument::fromJson(result.out)["records"], entry["records"]);
            } else {
                QCOMPARE(result.status, 1);
                QVERIFY2(result.err.contains(entry["message_names"].toString()), qPrintable(result.err));
                QVERIFY(result.out.isEmpty());
            }
        }
    }

    void printsTheBooksLogFromItsCsv() {
        const QString orders = sourcePath("tests/flink/scenarios/book-orders");
        const ProgramResult result = runProgram({"run", orders + ".csv", "--value", "2", "--key", "3", "--time", "4"});
        QCOMPARE(result.out, readFile(orders + ".log"));
        QVERIFY2(result.err.contains("Label = 1") && result.err.contains("milliseconds"), qPrintable(result.err));
    }

    void skipsBadRowsOnlyWhenAsked() {
        const ProgramResult refused = runProgram({"run", input("bad-row.csv")});
        QVERIFY2(refused.err.contains("bad-row.csv: line 4, column 2 \"timestamp\": \"soon\""),
                 qPrintable(refused.err));
        QVERIFY(refused.err.contains("--skip-bad-rows"));
        const ProgramResult skipped = runProgram({"run", input("bad-row.csv"), "--skip-bad-rows"});
        QCOMPARE(skipped.out.count('\n'), 3);
        QVERIFY2(skipped.err.contains("Bad rows skipped: 1."), qPrintable(skipped.err));
    }

    void refusesWrongOptions() {
        for (const char* option : {"--time-unit=h", "--date-order=x", "--decimal=x", "--partitions=0"}) {
            QCOMPARE(runProgram({"run", input("header.csv"), option}).status, 2);
        }
        for (const char* option : {"--zone=Mars", "--encoding=Mars", "--key=Mars"}) {
            const ProgramResult result = runProgram({"run", input("header.csv"), option});
            QCOMPARE(result.status, 1);
            QVERIFY2(result.err.contains("Mars"), qPrintable(result.err));
        }
    }

    void writesResultsForExcel() {
        const ProgramResult result =
            runProgram({"run", input("header.csv"), "--format=csv", "--zone=Asia/Shanghai",
                        "--set=window.kind=tumbling", "--set=window.size_ms=5s", "--set=window.aggregate=sum"});
        // The third record arrives at 420 ms; the tick at 600 ms, step 5, carries its watermark.
        const QByteArray bounds =
            ",'1700000000000,'1700000005000,2023-11-15T06:13:20.000+08:00,2023-11-15T06:13:25.000+08:00,";
        QList<QByteArray> lines = result.out.split('\n');
        QCOMPARE(lines.takeFirst(), "\uFEFFkey,start_ms,end_ms,start,end,count,sum,firing,step,clock_ms\r");
        std::ranges::sort(lines);
        QCOMPARE(lines, (QList<QByteArray>{"", "\"'0007\"" + bounds + "1,21.5,1,5,600\r",
                                           "\"东门\"" + bounds + "1,19,1,5,600\r"}));
    }

    void writesNoCellThatExcelWouldChange_data() {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("cell");
        const std::pair<const char*, const char*> cases[] = {
            {"=1+1", "'=1+1"},   {"+1", "'+1"},   {"-1", "'-1"},        {"@A1", "'@A1"},
            {"\\t=1", "'\t'=1"}, {" =1", "' =1"}, {"＝1", "'＝1"},      {"a;=1", "a;'=1"},
            {"1-2", "'1-2"},     {"1E5", "'1E5"}, {"TRUE", "'TRUE"},    {"MARCH1", "'MARCH1"},
            {"'a", "''a"},       {"a,b", "a,b"},  {"a\\\"b", "a\"\"b"}, {"sensor_1", "sensor_1"}};
        for (const auto& [key, cell] : cases) {
            QTest::newRow(key) << QByteArray(key) << QByteArray(cell);
        }
    }
    void writesNoCellThatExcelWouldChange() {
        QFETCH(QByteArray, key);
        QFETCH(QByteArray, cell);
        const QByteArray scenario =
            R"({"format": 1, "source": {"input_ends": true, "run_on_ms": 0},)"
            R"("window": {"kind": "tumbling", "size_ms": 10}, "records": [{"timestamp": -3, "key": )" +
            ('"' + key + '"') + "}]}";
        QCOMPARE(runProgram({"run", "-", "--format=csv"}, scenario).out,
                 "\uFEFFkey,start_ms,end_ms,count,firing,step,clock_ms\r\n\"" + cell + "\",-10,0,1,1,2,0\r\n");
    }

private:
    static QString input(const QString& name) { return sourcePath("tests/app/import_inputs/" + name); }
};

QTEST_GUILESS_MAIN(ImportCommandTest)
#include "import_command_test.moc"
