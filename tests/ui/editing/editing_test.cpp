#include "core/editing/record_edits.h"
#include "core/generator/stream.h"
#include "tests/support/fixtures.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/replies.h"
#include "ui/editing/records_model.h"
#include "ui/session/edits.h"

#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

using namespace tideline;
using namespace tideline::test;

namespace {

using Times = std::vector<Millis>;
using Numbers = std::vector<std::uint32_t>;

/// Four records, dealt in turn to two partitions that a subtask each reads.
void openDealt(Driver& driver) {
    driver.window().documents().open(fileWith(
        driver.path("dealt.json"),
        R"({"format": 1, "parallelism": 2, )"
        R"("source": {"topics": [{"name": "t", "partitions": 2}]}, "window": {"kind": "tumbling", "size_ms": 10}, )"
        R"("records": [{"key": "a", "timestamp": 2}, {"key": "b", "timestamp": 8}, {"key": "a", "timestamp": 14}, )"
        R"({"key": "b", "timestamp": 26}]})"));
    driver.settle();
}

const Times& timesOf(Driver& driver) {
    return driver.session().scenario().records->timestamps;
}

QPoint centreOf(Driver& driver, std::uint32_t record) {
    driver.view().repaint();
    return driver.view().areaOf({Subject::Kind::Record, record}).value_or(QRectF()).center().toPoint();
}

void typeKeys(Driver& driver, std::string_view keys) {
    for (const char key : keys) {
        QTest::keyClick(driver.window().windowHandle(), key);
    }
    driver.press(Qt::Key_Return);
}

void openSection(Driver& driver, const char* name) {
    driver.find(name)->findChild<QPushButton*>()->click();
    driver.settle();
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTableWorksByKeyboardAlone() {
        Driver driver("book-orders");
        openDealt(driver);
        const Scenario original = driver.session().scenario();
        QVERIFY(driver.window().findChild<QTableView*>() == nullptr); // not built until it is wanted
        driver.press(Qt::Key_E);
        driver.press(Qt::Key_Down);
        QVERIFY(driver.session().scene().selected.is(Subject::Kind::Record, 1));
        typeKeys(driver, "19");
        QCOMPARE(timesOf(driver), (Times{2, 19, 14, 26}));
        driver.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(timesOf(driver), (Times{19, 2, 14, 26}));
        driver.press(Qt::Key_Down, Qt::ShiftModifier);
        driver.press(Qt::Key_C, Qt::ControlModifier);
        driver.press(Qt::Key_Delete);
        QCOMPARE(timesOf(driver), (Times{14, 26}));
        driver.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(timesOf(driver), (Times{14, 19, 2, 26}));
        QCOMPARE(partitionNumbers(driver.session().scenario()), (Numbers{0, 1, 0, 1}));
        QApplication::clipboard()->setText("c\t40\nd\t41\n");
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.press(Qt::Key_Insert);
        QCOMPARE(timesOf(driver), (Times{14, 19, 2, 40, 41, 41, 26}));
        driver.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(driver.session().moment().arriving(), 5U);
        typeKeys(driver, "soon");
        QVERIFY(driver.message().contains("soon"));
        for (int edit = 0; edit < 6; ++edit) {
            driver.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(driver.session().scenario() == original);
    }

    void aVerdictShowsOnlyOnceTheRecordHasArrived() {
        Driver driver("book-orders-windowed");
        driver.press(Qt::Key_E);
        const auto* table = driver.find<QTableView>("recordsTable");
        const QModelIndex late = table->model()->index(5, RecordsModel::Outcome);
        driver.workspace().player.goTo(driver.session().trace()->stepOf(5) - 1);
        QCOMPARE(late.data().toString(), "");
        driver.click({Subject::Kind::Record, 3});
        QCOMPARE(table->currentIndex().row(), 3);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(late).center());
        QCOMPARE(driver.session().moment().arriving(), 5U);
        QCOMPARE(late.data().toString(), "late");
        QVERIFY(table->visualRect(late).right() <= table->viewport()->width());
    }

    void aTypedLineArrivesNext() {
        Driver driver("book-orders");
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.press(Qt::Key_T);
        typeKeys(driver, "a,1");
        typeKeys(driver, "a,13");
        QCOMPARE(driver.session().moment().arriving(), 1U);
        QTRY_COMPARE_WITH_TIMEOUT(driver.session().moment().state.minimum.watermark, 12, 60'000);
        QCOMPARE(during(driver.session().trace()->firings, driver.session().step()).size(), 1U);
        typeKeys(driver, "a,soon");
        QCOMPARE(driver.find<QLineEdit>("recordInput")->text(), "a,soon");
        QVERIFY(!driver.message().isEmpty());

        driver.workspace().player.goTo(driver.session().trace()->stepOf(0));
        driver.type("recordInput", "b,5");
        QCOMPARE(timesOf(driver), (Times{1, 5, 13}));
        QCOMPARE(driver.session().moment().arriving(), 1U);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(timesOf(driver), (Times{1, 13}));
    }

    void aDragIsLiveAndOneChange() {
        Driver driver("book-orders");
        openDealt(driver);
        driver.press(Qt::Key_End);
        const Axes axes = driver.session().scene().axes;
        QSet<Millis> seen;
        driver.drag(&driver.view(), centreOf(driver, 0), centreOf(driver, 3), [&] { seen += timesOf(driver)[0]; });
        QVERIFY(seen.size() > 4);
        QCOMPARE(timesOf(driver), (Times{26, 8, 14, 26}));
        QCOMPARE(partitionNumbers(driver.session().scenario()), (Numbers{1, 1, 0, 1}));
        QVERIFY(driver.session().scene().axes == axes && !driver.session().scene().holdsAxes);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!driver.session().isModified());

        int moves = 0;
        driver.drag(&driver.view(), centreOf(driver, 0), centreOf(driver, 3), [&] {
            if (++moves == 8) {
                driver.press(Qt::Key_Escape);
            }
        });
        QVERIFY(!driver.session().isModified());
    }

    void aDoubleClickAddsARecordThere() {
        Driver driver("book-orders");
        openDealt(driver);
        driver.press(Qt::Key_End);
        const QPoint point(centreOf(driver, 2).x(), centreOf(driver, 1).y());
        QTest::mouseDClick(driver.window().windowHandle(), Qt::LeftButton, {},
                           driver.view().mapTo(&driver.window(), point));
        driver.settle();
        QCOMPARE(timesOf(driver), (Times{2, 8, 14, 26, 14}));
        QCOMPARE(partitionNumbers(driver.session().scenario()), (Numbers{0, 1, 0, 1, 1}));
        QCOMPARE(driver.session().moment().arriving(), 4U);
    }

    void topicsAreEditedWithoutLosingAnythingUnasked() {
        Driver driver("silent-topic");
        const Scenario& scenario = driver.session().scenario();
        const std::size_t records = scenario.records->size();
        openSection(driver, "topics");
        driver.clickButton("addPause");
        driver.type("pauseFrom", "2s");
        driver.type("topicName", "<b>risk");
        QVERIFY(scenario.pauses == (std::vector<Pause>{{"<b>risk", 0, 2000, 3000}}));
        driver.type("topicPartitions", "3");
        driver.choose("topicRole", 1);
        QVERIFY(scenario.topics().front() == (Topic{"<b>risk", 3, TopicRole::Filtered}));

        const Replies replies({"neither", "safe"});
        driver.clickButton("removeTopic");
        QCOMPARE(scenario.topics().size(), 2U);
        driver.clickButton("removeTopic");
        QCOMPARE(scenario.topics().front().name, "audit-log");
        QCOMPARE(scenario.records->size(), records);
    }

    void theTitleAndTheZoneAreEdited() {
        Driver driver("lesson:silent-topic");
        openSection(driver, "scenario");
        driver.type("scenarioTitle", "Mine");
        auto* box = driver.find<QLineEdit>("zone");
        const auto enterZone = [&](const char* name) { // not key by key, which would open the list of zones
            box->setText(name);
            box->setModified(true);
            QTest::keyClick(box, Qt::Key_Return);
        };
        enterZone("Mars");
        QVERIFY(driver.message().contains("Mars"));
        enterZone("+08:00");
        QCOMPARE(driver.session().moment().time.zoneOffsetAt(0), 8 * 3'600'000);
        box->setFocus();
        box->selectAll();
        QTest::keyClicks(box, "shangh");
        QTest::keyClick(box->completer()->popup(), Qt::Key_Down);
        QTest::keyClick(box->completer()->popup(), Qt::Key_Return);
        QVERIFY(driver.session().scenario().view.zone == "Asia/Shanghai");
        QVERIFY(driver.session().scenario().title == "Mine" && driver.window().isWindowModified());
    }

    void theGeneratorMakesWhatAFileWould() {
        Driver driver("book-orders");
        driver.press(Qt::Key_G, Qt::ControlModifier);
        const auto fill = [&](const char* name, const char* text) { driver.find<QLineEdit>(name)->setText(text); };
        fill("records", "10,000,001");
        driver.clickButton("makeStream");
        QVERIFY(driver.textIn("generator").contains("10,000,000"));
        fill("records", "500");
        fill("disorder_ms", "2s");
        fill("partitions", "3");
        fill("silent", "7");
        driver.clickButton("makeStream");
        QVERIFY(driver.textIn("generator").contains("A silent partition: "));
        fill("silent", "2");
        driver.clickButton("makeStream");
        const Scenario expected = scenarioFrom(R"("generate": {"records": 500, "disorder_ms": 2000, "topics": 1, )"
                                               R"("partitions": 3, "silent": [{"topic": "topic-0", "partition": 2}]})");
        QVERIFY(*driver.session().scenario().records == *expected.records);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.session().scenario() == namedScenario("book-orders"));
    }

    void theHistoryOfAMillionRecordsIsBounded() {
        Driver driver("book-orders");
        driver.type("watermarks.delay_ms", "7");
        StreamSpec spec;
        spec.records = 1'000'000;
        Session& session = driver.session();
        applyEdit(session, "edit", [&](const Scenario& scenario) { return withStream(scenario, spec); });
        QVERIFY(session.undoStack().canUndo());
        std::vector<std::weak_ptr<const Records>> versions;
        for (Millis time = 1; time <= 25; ++time) {
            applyEdit(session, "edit", [&](const Scenario& scenario) {
                Record record = (*scenario.records)[0];
                record.timestamp = time;
                return withRecordReplaced(scenario, 0, record);
            });
            versions.emplace_back(session.scenario().records);
        }
        driver.settle();
        // At 36 bytes a record, 14 versions fit in 512 MiB, beside the current one.
        QVERIFY(std::ranges::count(versions, false, &std::weak_ptr<const Records>::expired) <= 15);
        for (int undo = 0; undo < 25; ++undo) {
            driver.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(session.scenario().records->timestamps[0], 25 - 14);
        QVERIFY(session.isModified());
    }

    void aNewScenarioTakesTypingAndSuitsItsWindowToIt() {
        for (const auto& [line, size] : {std::pair("a,13", 10), {"a,13s", 10'000}, {"a,1700000000", 10'000}}) {
            Driver driver("book-orders");
            driver.press(Qt::Key_N, Qt::ControlModifier);
            QVERIFY(driver.find("recordInput")->hasFocus());
            driver.type("recordInput", line);
            QCOMPARE(driver.session().scenario().settings[Field::Size], size);
            QCOMPARE(driver.message().contains("10 s"), size != 10);
        }
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
