#include "core/files/assignments.h"
#include "core/lessons/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/replies.h"

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>

using namespace tideline;
using namespace tideline::test;

class TeachingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesTheBlockerAndAppliesAFix() {
        Driver driver("silent-topic");
        driver.press(Qt::Key_End);
        QVERIFY(driver.textIn("why").contains("audit-log-0"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("fix") != nullptr, 60'000);
        driver.clickButton("fix");
        QCOMPARE(driver.session().trace()->firings.size(), 14U); // as in Flink's trace of silent-topic-fix-idleness
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.session().scenario() == namedScenario("silent-topic"));
    }

    void marksTheParallelismsThatWork() {
        Driver driver("silent-topic");
        QTRY_VERIFY_WITH_TIMEOUT(driver.workspace().advisor.parallelisms().size() >= 10, 60'000);
        for (const ParallelismPoint& point : std::span(driver.workspace().advisor.parallelisms()).first(10)) {
            QCOMPARE(point.works, point.parallelism == 1 || point.parallelism == 3);
        }
    }

    void aClickPausesAPartitionAndAnotherResumesIt() {
        Driver driver("one-partition-old-consumer");
        driver.press(Qt::Key_2);
        driver.press(Qt::Key_R);
        driver.press(Qt::Key_R);
        driver.click({Subject::Kind::Partition, 0});
        QCOMPARE(driver.session().trace()->schedule->size(), 2U);
        QCOMPARE(driver.session().moment().arriving(), 1U);
        driver.click({Subject::Kind::Partition, 0});
        QVERIFY(driver.session().scenario().pauses.empty());
    }

    void selectionIsSharedByTheViews() {
        Driver driver("book-orders-windowed");
        driver.press(Qt::Key_End);
        const Subject late{Subject::Kind::Record, 5};
        driver.click(late);
        QVERIFY(driver.textIn("story").contains("late"));
        driver.press(Qt::Key_3);
        QCOMPARE(driver.view().view(), ViewKind::History);
        QVERIFY(driver.session().scene().selected == late);
        driver.click(late);
        QVERIFY(driver.find("story") == nullptr);
    }

    void theTradeOffIsSweptWhenShown() {
        Driver driver("book-orders-windowed");
        driver.press(Qt::Key_4);
        const auto& points = driver.workspace().advisor.delays();
        QTRY_VERIFY_WITH_TIMEOUT(points.size() > 2, 60'000);
        // The record at 3 is late while 15 − delay − 1 reaches 5 − 1 + 3.
        QVERIFY(points.front().late > 0);
        for (const DelayPoint& point : points) {
            QCOMPARE(point.late == 0, point.delay > 7);
        }
    }

    void comparesTwoRunsOnOnePlayhead() {
        Driver driver("silent-topic");
        driver.clickButton("compare");
        driver.type("parallelism", "1");
        for (int record = 0; record < 9; ++record) {
            driver.press(Qt::Key_R);
            const Scene& scene = driver.session().scene();
            QCOMPARE(scene.pinned->arriving(), scene.moment->arriving());
            QCOMPARE(scene.pinned->settings().parallelism(), 10);
        }
        driver.clickButton("compare");
        QVERIFY(!driver.session().isPinned());
    }

    void theCodeShowsWhatASliderChanged() {
        Driver driver("book-orders-windowed");
        driver.press(Qt::Key_5);
        driver.type("watermarks.delay_ms", "2s");
        const auto highlights = driver.window().findChild<QPlainTextEdit*>()->extraSelections();
        QCOMPARE(highlights.size(), 1);
        QVERIFY(highlights.front().cursor.selectedText().contains("ofSeconds(2)"));
    }

    void aQuestionGivesNothingAwayUntilAnswered() {
        Driver driver("lesson:silent-topic");
        LessonRun& run = driver.workspace().lesson;
        while (!run.isAsking()) {
            driver.press(Qt::Key_Return);
        }
        QVERIFY(driver.session().scene().concealsFuture);
        QVERIFY(driver.find("why") == nullptr && driver.find("answer") == nullptr);
        driver.clickButton("lessonNext");
        QCOMPARE(driver.find<QLabel>("answer")->text(), withNumbersUnbroken(run.beat().answer));
        QCOMPARE(driver.session().step(), run.beat().answerStep);
    }

    void oneClickReturnsToTheLesson() {
        Driver driver("lesson:book-orders-windowed");
        const Scenario own = driver.session().scenario();
        QVERIFY(driver.find("lessonReturn") == nullptr);
        driver.dragSlider("watermarks.delay_ms", 9);
        QVERIFY(!driver.window().isWindowModified());
        driver.clickButton("lessonReturn");
        QVERIFY(driver.session().scenario() == own);
        QCOMPARE(driver.session().step(), driver.workspace().lesson.beat().questionStep);
    }

    void goingOnAsksBeforeItDropsEditedRecords() {
        Driver driver("lesson:book-orders-windowed");
        const Scenario edited = withAssignments(driver.session().scenario(), {"records.0.timestamp=3"});
        driver.session().edit(edited, "edit");
        const Replies cancelled;
        driver.press(Qt::Key_Return);
        QCOMPARE(cancelled.asked().size(), 1);
        QVERIFY(driver.session().scenario() == edited);
    }

    void theGalleryOpensALesson() {
        Driver driver("book-orders");
        driver.clickButton("lessons");
        auto* list = driver.window().findChild<QListWidget*>();
        QCOMPARE(list->count(), lessonCatalogue().size());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(2)).center());
        QTRY_COMPARE(driver.workspace().lesson.name(), lessonCatalogue()[2].name);
    }

    void aRemoteGivesTheWholeCourse() {
        const QList<LessonEntry> lessons = lessonCatalogue();
        Driver driver(lessons.front().path());
        const LessonRun& run = driver.workspace().lesson;
        driver.press(Qt::Key_F5);
        QVERIFY(driver.window().isFullScreen());
        QVERIFY(theme().font(TextStyle::Small).pixelSize() >= 18);
        QVERIFY(driver.find<QSlider>("parallelism") != nullptr && driver.find("console") == nullptr);

        driver.press(Qt::Key_B);
        QCOMPARE(driver.window().grab().toImage().pixelColor(300, 300), QColor(Qt::black));
        const Step step = driver.session().step();
        driver.press(Qt::Key_PageDown);
        QVERIFY(driver.find("blackout") == nullptr);
        QCOMPARE(driver.session().step(), step);

        QSet<QString> seen;
        for (int left = 400; left > 0 && !(run.name() == lessons.back().name && run.isAtEnd()); --left) {
            driver.press(Qt::Key_PageDown);
            seen += run.name();
        }
        QCOMPARE(seen.size(), lessons.size());
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.window().isFullScreen() && driver.find("console") != nullptr);
    }
};

QTEST_MAIN(TeachingTest)
#include "teaching_test.moc"
