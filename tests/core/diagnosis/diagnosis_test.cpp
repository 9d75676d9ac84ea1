#include "core/diagnosis/diagnosis_text.h"
#include "core/diagnosis/fixes.h"
#include "core/diagnosis/record_story.h"
#include "core/diagnosis/sweeps.h"
#include "core/engine/simulate.h"
#include "core/files/assignments.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace tideline;
using namespace tideline::test;

namespace {

/// Tumbling windows of 10 ms over one key's records, with any FIELD=VALUE changes.
SharedTrace runOf(const QList<Millis>& timestamps, const QStringList& assignments = {}) {
    QByteArrayList records;
    for (const Millis timestamp : timestamps) {
        records += R"({"timestamp": )" + QByteArray::number(timestamp) + '}';
    }
    const QByteArray window = R"("window": {"kind": "tumbling", "size_ms": 10}, )";
    return simulate(withAssignments(scenarioFrom(window + R"("records": [)" + records.join(',') + ']'), assignments));
}

Diagnosis atEnd(const SharedTrace& trace) {
    return diagnose(*trace, trace->lastStep());
}

QStringList labelsOf(const SharedTrace& trace, bool helps) {
    QStringList labels;
    for (const Fix& fix : findFixes(*trace, atEnd(trace))) {
        if (fix.helps == helps) {
            labels += fix.label;
        }
    }
    return labels;
}

QString bodyOf(const SharedTrace& trace) {
    return describe(*trace, atEnd(trace), TimeFormat(trace->scenario)).body;
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesTheCause_data() {
        QTest::addColumn<Cause>("cause");
        QTest::addColumn<Health>("health");
        QTest::addColumn<QString>("partition");
        QTest::addColumn<int>("count");
        for (const char* name : {"silent-topic", "silent-topic-kafka-source", "silent-topic-parallelism-no-help",
                                 "silent-topic-rebalance-too-late"}) {
            QTest::newRow(name) << Cause::SilentPartition << Health::Stalled << "audit-log-0" << 1;
        }
        for (const char* name : {"silent-topic-fix-idleness", "silent-topic-fix-parallelism",
                                 "silent-topic-fix-separate", "one-partition-old-consumer"}) {
            QTest::newRow(name) << Cause::AwaitingData << Health::Healthy << "risk-events-0" << 1;
        }
        QTest::newRow("silent-topic-fix-rebalance") << Cause::Lagging << Health::HeldBack << "risk-events-0" << 2;
        QTest::newRow("filtered-topic") << Cause::FilteredOut << Health::Stalled << "audit-log-0" << 1;
        QTest::newRow("one-partition-kafka-source") << Cause::NoPartition << Health::Stalled << "" << 9;
    }
    void namesTheCause() {
        QFETCH(Cause, cause);
        QFETCH(Health, health);
        QFETCH(QString, partition);
        QFETCH(int, count);
        const SharedTrace trace = simulate(namedScenario(QTest::currentDataTag()));
        const Diagnosis diagnosis = atEnd(trace);
        QCOMPARE(diagnosis.health, health);
        QCOMPARE(std::ssize(diagnosis.blockers), count);
        for (const Blocker& blocker : diagnosis.blockers) {
            QCOMPARE(blocker.cause, cause);
            QCOMPARE(blocker.partitions.empty() ? "" : fromUtf8(trace->partitionName(blocker.partitions[0])),
                     partition);
            const bool curable = cause != Cause::FilteredOut && cause != Cause::NoPartition;
            QCOMPARE(blocker.needs, curable ? std::optional(diagnosis.window->end) : std::nullopt);
        }
    }

    void followsAWindowFromOpeningToFiring() {
        const SharedTrace trace = runOf({1, 12});
        QVERIFY(!diagnose(*trace, 0).window);
        QCOMPARE(diagnose(*trace, trace->stepOf(0)).blockers.at(0).cause, Cause::AwaitingData);
        const Diagnosis due = diagnose(*trace, trace->stepOf(1));
        QCOMPARE(due.blockers.at(0).cause, Cause::AwaitingTick);
        QCOMPARE(due.health, Health::Healthy);
        QCOMPARE(trace->stepInfo(due.firesAt.value()).clock, 400);
        QCOMPARE(describe(*trace, due, {}).title, "Why is [0, 10) still open?");
    }

    void jobsWithoutEventTimeWindowsAreHealthy() {
        for (const char* change : {"window.kind=none", "window.time=processing"}) {
            const Diagnosis diagnosis = diagnose(*runOf({1, 12}, {change, "parallelism=4"}), 1);
            QCOMPARE(diagnosis.health, Health::Healthy);
            QVERIFY(diagnosis.blockers.empty());
        }
    }

    void noRecordComesThroughAnEndlessPause() {
        const SharedTrace trace =
            runOf({1, 2, 30, 31}, {"source.topics.0.partitions=2", "watermarks.at=source",
                                   R"(source.pauses=[{"topic": "input", "partition": 1, "from_ms": 500}])"});
        const Blocker blocker = atEnd(trace).blockers.at(0);
        QVERIFY(blocker.paused && !blocker.needs);
        QCOMPARE(atEnd(trace).health, Health::Stalled);
        QCOMPARE(labelsOf(trace, true).value(0), "Remove the pauses");
    }

    void aSlowInputIsNotAStoppedOne() {
        const QStringList twoInputs = {"source.topics.0.partitions=2", "parallelism=2"};
        QCOMPARE(atEnd(runOf({1, 50, 2, 60, 3, 70, 4, 80}, twoInputs)).health, Health::HeldBack);
        QCOMPARE(atEnd(runOf({1, 50, 1, 60, 1, 70, 1, 80}, twoInputs)).health, Health::Stalled);
    }

    void theBodyStaysBriefWithManyBlockers() {
        const QString body = bodyOf(simulate(namedScenario("silent-topic-kafka-source", {"parallelism=300"})));
        QVERIFY2(body.contains("audit-log-0") && body.contains("KafkaSource") && body.contains("and 295 more"),
                 qPrintable(body));
        QVERIFY2(body.size() < 300, qPrintable(body));
    }

    void fixesOfTheSilentTopic() {
        const SharedTrace trace = simulate(namedScenario("silent-topic"));
        const QStringList helping = labelsOf(trace, true);
        QCOMPARE(helping.value(0), "Idle timeout 1 s");
        qsizetype previous = 0;
        for (const char* label : {"Rebalance before watermarks", "Parallelism 1", "Separate source for audit-log",
                                  "Processing-time windows"}) {
            QVERIFY2(helping.indexOf(label) > previous, label);
            previous = helping.indexOf(label);
        }
        QVERIFY(labelsOf(trace, false).contains("Rebalance after watermarks"));
        QVERIFY(labelsOf(simulate(namedScenario("silent-topic", {"parallelism=2"})), true).contains("Parallelism 3"));
        QVERIFY(labelsOf(simulate(namedScenario("silent-topic-kafka-source")), false)
                    .contains("Separate source for audit-log"));
    }

    void findsPairsWhereNeitherIsEnough() {
        const SharedTrace trace = simulate(namedScenario("silent-topic-kafka-source", {"watermarks.at=source"}));
        QVERIFY(labelsOf(trace, false).contains("Parallelism 1"));
        QVERIFY(labelsOf(trace, false).contains("Separate source for audit-log"));
        QVERIFY(labelsOf(trace, true).contains("Parallelism 1 + Separate source for audit-log"));
    }

    // With watermarks, 1 is late; [20, 30) fires, which nothing did before.
    void aChangeThatLosesTheWindowIsNoHelpButFreesOthers() {
        const SharedTrace trace = runOf({25, 1, 35}, {"watermarks.emit=none"});
        const std::vector<Fix> fixes = findFixes(*trace, atEnd(trace));
        const Fix& best = *std::ranges::find(fixes, false, &Fix::helps);
        QCOMPARE(best.label, "Periodic watermarks");
        QCOMPARE(best.outcome, "only frees 1 other");
    }

    void waitingIsNotCreditedToAChange() {
        const SharedTrace trace = runOf({1, 12}, {"source.run_on_ms=0", "parallelism=1"});
        const QStringList helping = labelsOf(trace, true);
        QCOMPARE(helping.value(0), "Run on for 200 ms");
        QVERIFY2(helping.filter("Rebalance").isEmpty() && helping.filter("Idle").isEmpty(),
                 qPrintable(helping.join('|')));
    }

    void searchesReportProgressAndStop() {
        const SharedTrace trace = simulate(namedScenario("silent-topic"));
        std::atomic<bool> cancel = false;
        int calls = 0;
        const auto stop = [&](const auto&) { cancel = ++calls > 0; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, findFixes(*trace, atEnd(trace), &cancel, stop));
        cancel = false;
        QVERIFY_THROWS_EXCEPTION(Cancelled, sweepParallelism(*trace, 1, 10, &cancel, stop));
        QCOMPARE(calls, 2);
    }

    void theSilentTopicWorksAtOneAndThree() {
        QList<int> working;
        for (const ParallelismPoint& point : sweepParallelism(*simulate(namedScenario("silent-topic")), 1, 10)) {
            if (point.works) {
                working += point.parallelism;
            }
        }
        QCOMPARE(working, QList({1, 3}));
    }

    // Records arrive at 0, 210, 420 and 630. [0, 10) is due from 210, and fires on the tick at 400 or 800.
    void delayTradesLateRecordsForWaiting() {
        const SharedTrace trace = runOf({1, 12, 5, 19});
        const std::vector<DelayPoint> points = sweepDelay(*trace, std::vector<Millis>{2, 3});
        QCOMPARE(points.at(0).late, 1U);
        QCOMPARE(points.at(0).wait, 190.0);
        QCOMPARE(points.at(1).late, 0U);
        QCOMPARE(points.at(1).wait, 590.0);
        const std::vector<Millis> delays = delaysToSweep(*trace);
        QVERIFY(delays.front() == 0 && delays.back() >= 12 - 5);
    }

    void namesTheRecordThatMovedTheWatermark() {
        // The second partition is the last to pass 9, with 15; the first has long been at 40.
        const SharedTrace trace = runOf({40, 2, 41, 15, 7}, {"source.topics.0.partitions=2", "parallelism=2"});
        const RecordStory story = tellRecord(*trace, 4, trace->lastStep(), {});
        QCOMPARE(story.late.value().mover, 3U);
        QCOMPARE(story.late->savingDelay, 6);
        QVERIFY2(story.verdict.contains("The record at 15 (#3) on input-1"), qPrintable(story.verdict));
    }

    void aSessionIsSavedByMerging() {
        const SharedTrace trace = runOf({20, 10, 6}, {"window.kind=session", "window.gap_ms=5"});
        QCOMPARE(explainLate(*trace, 2).savingDelay, 6);
    }

    void givesAVerdictInEachWindow() {
        const SharedTrace trace = runOf({23, 14}, {"window.kind=sliding", "window.size_ms=15", "window.slide_ms=5",
                                                   "window.allowed_lateness_ms=5"});
        QCOMPARE(tellRecord(*trace, 1, 0, {}).windows,
                 QStringList({"It misses [0, 15), which the watermark had already closed.",
                              "It joins [5, 20) within the allowed lateness, and fires it at once.",
                              "It is counted in [10, 25), which is still open."}));
    }

    void pointsOutWhatLooksWrong() {
        using Kind = Oddity::Kind;
        const auto only = [](const SharedTrace& trace) {
            const std::vector<Oddity> oddities = findOddities(*trace);
            return oddities.size() == 1
                       ? std::optional(std::tuple(oddities[0].kind, oddities[0].position, oddities[0].count))
                       : std::nullopt;
        };
        QVERIFY(only(runOf({1, 5, 9000, 8, 12, 15})) == std::tuple(Kind::FarFuture, 2U, 3U));
        QVERIFY(only(runOf({1'697'693'405, 1'697'693'420})) == std::tuple(Kind::Seconds, 0U, 2U));
        QVERIFY(only(runOf({1'697'693'405'000, 1'697'693'406, 1'697'693'407'000})) ==
                std::tuple(Kind::Seconds, 1U, 1U));
        QVERIFY(only(runOf({25, 3}, {"source.topics.0.partitions=2", "parallelism=2", "watermarks.idle_timeout_ms=100",
                                     "source.record_gap_ms=1000"})) == std::tuple(Kind::LateByIdleness, 1U, 1U));
        QVERIFY(only(runOf({1}, {"watermarks.at=source", "watermarks.idle_timeout_ms=100",
                                 "source.input_ends=true"})) == std::tuple(Kind::IdleAtEnd, kNoPosition, 1U));
        QVERIFY(findOddities(*runOf({1, 12, 5, 19, 9000})).empty());
        QVERIFY(findOddities(*simulate(namedScenario("silent-topic-fix-idleness"))).empty());
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "diagnosis_test.moc"
