#include "core/base/files.h"
#include "core/files/scenario_reader.h"
#include "core/files/scenario_writer.h"
#include "core/generator/stream.h"
#include "tests/support/fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/panels/descriptions.h"
#include "ui/widgets/row_list.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>

using namespace tideline;
using namespace tideline::test;

namespace {

RowList* listNamed(Driver& driver, const char* name) {
    return static_cast<RowList*>(driver.find(name));
}

class PaintCounter : public QObject {
public:
    int paints = 0;

    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint || event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }
};

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keysStepAndJump() {
        Driver driver("book-orders-windowed");
        const auto clock = [&] { return driver.session().moment().state.at.clock; };
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_PageDown);
        QCOMPARE(driver.session().step(), 2U);
        driver.press(Qt::Key_PageUp);
        driver.press(Qt::Key_Left);
        driver.press(Qt::Key_Left);
        QCOMPARE(driver.session().step(), 0U);
        driver.press(Qt::Key_F);
        QCOMPARE(clock(), 800);
        driver.press(Qt::Key_L);
        QCOMPARE(clock(), 1050);
        driver.press(Qt::Key_W, Qt::ShiftModifier);
        QCOMPARE(clock(), 800);
        driver.press(Qt::Key_End);
        QCOMPARE(driver.session().moment().state.minimum.watermark, kEndOfInput);
        driver.press(Qt::Key_Home);
        driver.clickButton("forward");
        driver.dragSlider("scrubber", 9);
        QCOMPARE(driver.session().step(), 9U);
    }

    void steppingBackShowsTheSamePicture() {
        Driver driver("book-orders-windowed");
        driver.workspace().player.goTo(8);
        const QImage before = driver.view().grab().toImage();
        driver.press(Qt::Key_End);
        QVERIFY(driver.view().grab().toImage() != before);
        while (driver.session().step() > 8) {
            driver.press(Qt::Key_Left);
        }
        QCOMPARE(driver.view().grab().toImage(), before);
    }

    void playsToTheEndAndThenRests() {
        Driver driver("book-orders-windowed");
        driver.workspace().player.setSpeed(100);
        driver.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!driver.workspace().player.isPlaying(), 60'000);
        QCOMPARE(driver.session().step(), driver.session().trace()->lastStep());
        PaintCounter counter;
        qApp->installEventFilter(&counter);
        const auto restsAWhile = [&counter] {
            counter.paints = 0;
            QTest::qWait(300);
            return counter.paints == 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(restsAWhile(), 60'000);
    }

    void draggingParallelismRedrawsAsItGoes() {
        Driver driver("book-orders");
        driver.workspace().player.goTo(driver.session().trace()->stepOf(7));
        const Axes axes = driver.session().scene().axes;
        QSet<std::size_t> laneCounts;
        driver.dragSlider("parallelism", 7, [&] { laneCounts += driver.session().moment().state.subtasks.size(); });
        QVERIFY(laneCounts.size() > 4);
        QCOMPARE(driver.session().scenario().settings.parallelism(), 8);
        QCOMPARE(driver.session().moment().arriving(), 7U);
        QVERIFY(driver.session().scene().axes == axes);
        const RowList* console = listNamed(driver, "console");
        QCOMPARE(console->rowCount(), 8U);
        for (std::size_t row = 0; row < 8; ++row) {
            QVERIFY(console->textOf(row).endsWith(
                QStringLiteral("watermark:-9223372036854775808,indexOfThisSubtask:%1").arg(row)));
        }
        driver.press(Qt::Key_Z, Qt::ControlModifier); // the whole drag is one change
        QCOMPARE(driver.session().scenario().settings.parallelism(), 1);
        QCOMPARE(driver.find<QSlider>("parallelism")->value(), 0);
    }

    void boxesTakeExactValues() {
        Driver driver("book-orders-windowed");
        driver.type("watermarks.delay_ms", "2s");
        QCOMPARE(driver.session().trace()->settings()[Field::Delay], 2000);
        driver.type("watermarks.interval_ms", "soon");
        QVERIFY(driver.message().contains("soon"));
        driver.type("parallelism", "5000");
        QVERIFY(driver.message().contains("2,048"));
        QCOMPARE(driver.find<QLineEdit>("parallelism")->text(), "1");
        driver.choose("window.kind", static_cast<int>(WindowKind::Session));
        QVERIFY(driver.find("window.gap_ms") != nullptr && driver.find("window.size_ms") == nullptr);
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.session().step(), 1U);
    }

    void everySettingHasANamedControl() {
        Driver driver("book-orders-windowed");
        for (const char* section : {"watermarks", "source"}) {
            QTest::mouseClick(driver.find(section)->findChild<QAbstractButton*>(), Qt::LeftButton);
        }
        for (const FieldSpec& spec : fieldSpecs()) {
            const QWidget* control = driver.window().findChild<QWidget*>(fromUtf8(spec.path));
            QVERIFY2(control != nullptr && !control->accessibleName().isEmpty(), std::string(spec.path).c_str());
        }
    }

    void theConsoleIsTheLogAndItsRowsGoToTheirSteps() {
        Driver driver("book-orders-windowed");
        driver.press(Qt::Key_End);
        RowList* console = listNamed(driver, "console");
        QStringList lines;
        for (std::size_t row = 0; row < console->rowCount(); ++row) {
            lines += console->textOf(row) + u'\n';
        }
        QCOMPARE(lines.join(QString()).toUtf8(), runProgram({"run", driver.session().path()}).out);
        QTest::mouseClick(console->viewport(), Qt::LeftButton, {}, console->rectOf(console->rowCount() - 3).center());
        QCOMPARE(driver.session().moment().arriving(), 9U); // the two rows after it are the end of input's
        driver.find<QTabWidget>("tables")->setCurrentIndex(1);
        QCOMPARE(listNamed(driver, "results")->rowCount(), 6U);
    }

    void theWheelZoomsAndADragPans() {
        Driver driver("silent-topic");
        const TimeRange whole = driver.session().scene().axes.eventTime;
        const QPoint middle = driver.view().rect().center();
        QWheelEvent wheel(middle, driver.view().mapToGlobal(middle), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&driver.view(), &wheel);
        const TimeRange zoomed = driver.session().scene().axes.eventTime;
        QVERIFY(zoomed.span() < whole.span());
        driver.drag(&driver.view(), middle, middle - QPoint(100, 0));
        QVERIFY(driver.session().scene().axes.eventTime.origin > zoomed.origin);
        driver.press(Qt::Key_0);
        QVERIFY(driver.session().scene().axes.eventTime == whole);
    }

    void aFarFutureRecordDoesNotFlattenTheAxis() {
        Driver driver("silent-topic");
        const double span = driver.session().scene().axes.eventTime.span();
        driver.session().edit(namedScenario("silent-topic", {"records.5.timestamp=4000000000000"}), "edit");
        QCOMPARE(driver.session().scene().axes.eventTime.span(), span);
    }

    void tooltipsGiveTheRawNumber() {
        Driver driver("silent-topic");
        QVERIFY(describe(driver.session().moment(), {Subject::Kind::Subtask, 8}).contains("-9223372036854775808"));
    }

    void savesAndReopensAtTheSameStep() {
        Driver driver("book-orders-windowed");
        driver.type("watermarks.delay_ms", "7");
        driver.press(Qt::Key_F);
        const Step step = driver.session().step();
        QVERIFY(driver.window().isWindowModified());
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!driver.window().isWindowModified());
        const QString path = driver.session().path();
        driver.window().documents().open("lesson:silent-topic");
        driver.settle();
        driver.window().documents().open(path);
        driver.settle();
        QCOMPARE(driver.session().step(), step);
        QCOMPARE(driver.session().scenario().settings[Field::Delay], 7);
    }

    void aBadFileLeavesTheScenarioAsItWas() {
        Driver driver("book-orders");
        writeFile(driver.path("bad.json"),
                  [](QIODevice& file) { writeAll(file, R"({"format": 1, "parallelism": 0})"); });
        driver.window().documents().open(driver.path("bad.json"));
        QTRY_VERIFY(driver.message().contains("bad.json: parallelism"));
        QVERIFY(driver.session().scenario() == namedScenario("book-orders"));
    }

    void onALargeRunTheNewestValueWins() {
        Driver driver("book-orders-windowed");
        StreamSpec spec;
        spec.records = 60'000;
        Session& session = driver.session();
        Scenario scenario = withStream(session.scenario(), spec);
        for (const Millis delay : {10, 20, 30}) {
            scenario.settings.set(Field::Delay, delay);
            session.edit(scenario, "delay");
            QVERIFY(session.isBusy());
            QCOMPARE(session.trace()->records().size(), 10U); // the old picture stays meanwhile
        }
        driver.settle();
        QVERIFY(session.trace()->scenario == scenario);
    }

    void switchesLanguageWithoutLosingItsPlace() {
        Driver driver("lesson:book-orders-windowed");
        driver.press(Qt::Key_Return);
        const Step step = driver.session().step();
        driver.clickButton("language");
        QCOMPARE(driver.find<QSlider>("watermarks.delay_ms")->accessibleName(), "最大乱序时间");
        QVERIFY(driver.textIn("lesson").contains("窗口"));
        QCOMPARE(driver.session().step(), step);
        QCOMPARE(Preferences::load().language, Language::Chinese);
        driver.clickButton("language");
        QCOMPARE(driver.find<QSlider>("watermarks.delay_ms")->accessibleName(), "Delay");
    }

    void enterChoosesFromAnOpenList() {
        Driver driver("book-orders-windowed");
        auto* kind = driver.find<QComboBox>("window.kind");
        kind->showPopup();
        QVERIFY(QTest::qWaitForWindowExposed(kind->view()->window()));
        QTest::keyClick(kind->view(), Qt::Key_Down);
        QTest::keyClick(kind->view(), Qt::Key_Return);
        driver.settle();
        QCOMPARE(driver.session().scenario().settings.windowKind(), WindowKind::Sliding);
    }

    void tabFollowsTheLayout() {
        Driver driver("silent-topic");
        auto* heading = driver.find("source")->findChild<QPushButton*>();
        heading->setFocus();
        driver.press(Qt::Key_Space);
        driver.press(Qt::Key_Tab);
        QVERIFY(driver.find("source")->isAncestorOf(QApplication::focusWidget()) && !heading->hasFocus());
        driver.press(Qt::Key_Tab, Qt::ShiftModifier);
        QVERIFY(heading->hasFocus());

        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.find("fix") && !driver.workspace().advisor.isSearching());
        driver.find("tables")->setFocus();
        driver.press(Qt::Key_Tab, Qt::ShiftModifier);
        QVERIFY(driver.find("why")->isAncestorOf(QApplication::focusWidget()));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
