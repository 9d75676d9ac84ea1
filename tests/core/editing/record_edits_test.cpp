#include "core/editing/blank_scenario.h"
#include "core/editing/record_text.h"
#include "core/editing/topic_edits.h"
#include "core/editing/typed_values.h"
#include "core/files/validation.h"
#include "core/import/typed_records.h"
#include "tests/support/fixtures.h"

#include <QRandomGenerator>
#include <QTest>

using namespace tideline;
using namespace tideline::test;

namespace {

using Places = std::vector<std::tuple<Millis, std::string, std::uint32_t>>;

/// Each record's timestamp, topic and partition, however it came by them.
Places placesOf(const Scenario& scenario) {
    validate(scenario);
    Places places;
    for (const std::uint32_t partition : partitionNumbers(scenario)) {
        const Record record = (*scenario.records)[places.size()];
        places.emplace_back(record.timestamp, record.topic.value_or(scenario.topics().front().name), partition);
    }
    return places;
}

std::vector<Millis> timestampsAsTheyArrive(const Scenario& scenario) {
    const SharedTrace trace = simulateChecked(scenario);
    std::vector<Millis> timestamps(trace->schedule->size());
    for (Position position = 0; position < timestamps.size(); ++position) {
        timestamps[position] = trace->timestamp(position);
    }
    return timestamps;
}

Scenario twoTopics() {
    return scenarioFrom(
        R"("source": {"topics": [{"name": "a", "partitions": 3}, {"name": "b", "partitions": 2}], )"
        R"("pauses": [{"topic": "a", "partition": 2, "from_ms": 5}, {"topic": "b", "partition": 1, "from_ms": 5}]}, )"
        R"("records": [{"timestamp": 1}, {"timestamp": 2, "topic": "b"}, {"timestamp": 3, "topic": "a", "partition": 2}, )"
        R"({"timestamp": 4, "topic": "b"}])");
}

} // namespace

class RecordEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noEditMovesAnotherRecord() {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            const Scenario scenario = randomScenario(seed);
            const Places places = placesOf(scenario);
            if (places.size() < 2) {
                continue;
            }
            QRandomGenerator random(seed);
            const std::uint32_t one = random.bounded(static_cast<std::uint32_t>(places.size()));
            const std::uint32_t other = random.bounded(static_cast<std::uint32_t>(places.size()));
            const auto without = [](Places all, std::uint32_t number) {
                all.erase(all.begin() + number);
                return all;
            };
            QVERIFY(placesOf(withoutRecords(scenario, {one, 1})) == without(places, one));

            const Places moved = placesOf(withRecordsMoved(scenario, {one, 1}, other));
            QVERIFY(moved[other] == places[one] && without(moved, other) == without(places, one));

            Record record = (*scenario.records)[one];
            QVERIFY(without(placesOf(withRecordsInserted(scenario, other, {record})), other) == places);
            record.partition = random.bounded(12); // often one that the topic does not have yet
            QVERIFY(without(placesOf(withRecordsInserted(scenario, other, {record})), other) == places);
            QVERIFY(without(placesOf(withRecordReplaced(scenario, one, record)), one) == without(places, one));
        }
    }

    void statedArrivalsDoNotDefeatAnEdit() {
        const Scenario scenario = scenarioFrom(
            R"("records": [{"timestamp": 1, "arrival_ms": 0}, )"
            R"({"timestamp": 2, "arrival_ms": 9000}, {"timestamp": 3}, {"timestamp": 4, "arrival_ms": 5000}])");
        using Times = std::vector<Millis>;
        QCOMPARE(timestampsAsTheyArrive(scenario), (Times{1, 4, 2, 3}));
        QCOMPARE(timestampsAsTheyArrive(withRecordsMoved(scenario, {0, 2}, 1)), (Times{3, 4, 1, 2}));
        QCOMPARE(timestampsAsTheyArrive(withoutRecords(scenario, {1, 1})), (Times{1, 4, 3}));
        QCOMPARE(timestampsAsTheyArrive(withRecordsInserted(scenario, 3, {{7}})), (Times{1, 7, 4, 2, 3}));
        QCOMPARE(timestampsAsTheyArrive(withRecordsInserted(scenario, 4, {{7}})), (Times{1, 4, 2, 3, 7}));
    }

    void topicsTakeTheirRecordsAndPausesAlong() {
        const Scenario scenario = twoTopics();
        const Scenario renamed = withTopicRenamed(scenario, 0, "c");
        QVERIFY(placesOf(renamed) == (Places{{1, "c", 0}, {2, "b", 0}, {3, "c", 2}, {4, "b", 1}}));
        QCOMPARE(renamed.pauses.front().topic, "c");
        QVERIFY(!errorFrom([&] { withTopicRenamed(scenario, 0, "b"); }).isEmpty());

        QCOMPARE(tenantsOf(scenario, 0, 2).records, 1);
        QCOMPARE(tenantsOf(scenario, 0, 2).pauses, 1);
        QVERIFY(placesOf(withPartitionCount(scenario, 0, 2, Eviction::Move)) ==
                (Places{{1, "a", 0}, {2, "b", 0}, {3, "a", 0}, {4, "b", 1}}));
        QCOMPARE(placesOf(withPartitionCount(scenario, 0, 2, Eviction::Delete)).size(), 3U);
        QVERIFY(placesOf(withoutTopic(scenario, 0, Eviction::Move)) ==
                (Places{{1, "b", 0}, {2, "b", 0}, {3, "b", 0}, {4, "b", 1}}));
        QVERIFY(placesOf(withoutTopic(scenario, 0, Eviction::Delete)) == (Places{{2, "b", 0}, {4, "b", 1}}));
        QVERIFY(placesOf(withTopicDealt(scenario, 0))[2] == Places::value_type(3, "a", 1));
    }

    void copiedRowsHoldNoFormulaAndReadBack() {
        const Scenario scenario = scenarioFrom(R"("records": [{"key": "=1+1", "timestamp": -5, "value": 0.1}, )"
                                               R"({"key": "a\t\u0022b\u0022", "timestamp": 7, "value": 2}])");
        const QString rows = recordsAsRows(*scenario.records);
        QCOMPARE(rows, "timestamp\tkey\tvalue\n-5\t'=1+1\t0.1\n7\t\"a\t\"\"b\"\"\"\t2\n");
        QVERIFY((*typedRecords(scenario, rows))[1] == (*scenario.records)[1]);
    }

    void aTypedTimeMayHaveAUnit() {
        for (const Scenario& like : {blankScenario(), namedScenario("book-orders")}) {
            QCOMPARE(typedRecords(like, "a,12s")->timestamps, std::vector<Millis>{12'000});
            QCOMPARE(typedRecords(like, "7,12s")->timestamps, std::vector<Millis>{12'000});
            QCOMPARE(typedRecords(like, "5s，1.5 min")->timestamps, std::vector<Millis>{90'000});
            const SharedRecords pasted = typedRecords(like, "s1 12s 5\r\ns1 250ms 6\r\n");
            QCOMPARE(pasted->timestamps, (std::vector<Millis>{12'000, 250}));
            QCOMPARE((*pasted)[1].value, 6);
            QCOMPARE((*pasted)[1].key, "s1");
        }
    }

    void typedTimesReadLikeTheScenariosOwn() {
        const Scenario plain = namedScenario("book-orders");
        QCOMPARE(typedTime("t", "13", plain), 13);
        QCOMPARE(typedTime("t", "−1,500", plain), -1500);
        QCOMPARE(typedTime("t", "１３s", plain), 13'000);
        const Scenario dated = namedScenario("silent-topic", {"view.zone=+08:00"});
        QCOMPARE(typedTime("t", "2023-11-15 06:13:20", dated), 1'700'000'000'000);
        QCOMPARE(typedTime("t", "1700000000", dated), 1'700'000'000'000);
        for (const char* wrong : {"soon", "", "99999999999999999999"}) {
            QVERIFY2(errorFrom([&] { typedTime("t", wrong, plain); }).contains("not a time"), wrong);
        }
    }
};

QTEST_GUILESS_MAIN(RecordEditsTest)
#include "record_edits_test.moc"
