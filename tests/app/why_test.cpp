#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace tideline::test;

namespace {

ProgramResult why(const QString& name, const QStringList& options = {}) {
    return runProgram(QStringList{"why", sourcePath("tests/flink/scenarios/" + name + ".json")} + options);
}

QJsonObject whyJson(const QString& name, const QStringList& options = {}) {
    return QJsonDocument::fromJson(why(name, options + QStringList{"--format", "json"}).out).object();
}

} // namespace

class WhyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void printsTheDiagnosisAsJson() {
        QVERIFY(why("silent-topic", {"--format", "json"}).out.contains(R"("watermark":-9223372036854775808)"));
        const QJsonObject json = whyJson("silent-topic");
        QCOMPARE(json["open"], 16);
        const QJsonValue blocker = json["blockers"][0];
        QCOMPARE(blocker["subtask"], 8);
        QCOMPARE(blocker["cause"], "silent-partition");
        QCOMPARE(blocker["partitions"], QJsonArray{"audit-log-0"});
        QCOMPARE(blocker["needs"].toInteger(), 1'697'693'460'000);
        const QJsonValue fix = json["fixes"][0];
        QCOMPARE(fix["set"], QJsonObject({{"watermarks.idle_timeout_ms", 1000}}));
        QCOMPARE(fix["fired"], 14);
        QCOMPARE(fix["late"], 0);
        QCOMPARE(fix["helps"], true);
        QVERIFY(whyJson("filtered-topic").value("blockers")[0]["needs"].isNull());
    }

    void keepsLargeTimestampsExact() {
        const QJsonObject json = whyJson("silent-topic", {"--step", "1", "--set", "window.size_ms=1", "--set",
                                                          "records.0.timestamp=4611686018427387902"});
        QCOMPARE(json["blockers"][0]["needs"].toInteger(), 4'611'686'018'427'387'903);
    }

    void explainsInWords() {
        const QByteArray text = why("silent-topic").out;
        QVERIFY(text.contains("Nothing has come from audit-log-0"));
        QVERIFY(text.contains("--set watermarks.idle_timeout_ms=1000"));
        QVERIFY(why("silent-topic", {"--step", "0"}).out.contains("Healthy"));
        QVERIFY(why("silent-topic", {"--lang", "zh"}).out.contains("水位线"));
        QVERIFY(why("book-orders-windowed", {"--record", "5"}).out.contains("(#5) late?"));
    }

    void refusesWhatDoesNotExist() {
        QCOMPARE(why("silent-topic", {"--record", "100000"}).status, 1);
        QCOMPARE(why("silent-topic", {"--step", "100000"}).status, 1);
        QCOMPARE(why("silent-topic", {"--step", "last"}).status, 2);
        QCOMPARE(why("silent-topic", {"--format", "xml"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(WhyTest)
#include "why_test.moc"
