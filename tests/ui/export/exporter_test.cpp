#include "core/base/files.h"
#include "core/base/language.h"
#include "core/engine/simulate.h"
#include "core/import/open_scenario.h"
#include "tests/support/fixtures.h"
#include "tests/ui/support/replies.h"
#include "ui/export/clipboard.h"
#include "ui/export/export_dialog.h"
#include "ui/export/exporter.h"
#include "ui/export/poster.h"
#include "ui/export/svg.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QListView>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace tideline;
using namespace tideline::test;

namespace {

Scenario lessonScenario() {
    return openScenario("lesson:slowest-subtask");
}

Scene sceneAt(Step step) {
    return Scene::still(simulate(lessonScenario()), step, Theme::make(false));
}

/// The greatest difference in any channel of any pixel.
int differenceOf(const QImage& one, const QImage& other) {
    int most = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            most = std::max(
                {most, std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
        }
    }
    return most;
}

void click(QWidget* widget) {
    QTest::mouseClick(widget, Qt::LeftButton, {}, {10, widget->height() / 2});
}

void choose(QDialog& dialog, const char* name, int row) {
    auto* box = dialog.findChild<QComboBox*>(name);
    click(box);
    QAbstractItemView* list = box->view();
    const QPoint item =
        list->viewport()->mapTo(list->window(), list->visualRect(list->model()->index(row, 0)).center());
    QWindow* popup = list->window()->windowHandle();
    QVERIFY(QTest::qWaitForWindowExposed(popup));
    QTest::mouseMove(popup, item + QPoint(20, 0)); // a list ignores a click from a mouse that has not moved
    QTest::mouseMove(popup, item);
    QTest::mouseClick(popup, Qt::LeftButton, {}, item);
    QCOMPARE(box->currentIndex(), row);
}

void type(QDialog& dialog, const char* name, const QString& text) {
    auto* box = dialog.findChild<QSpinBox*>(name);
    QTest::keySequence(box, QKeySequence::SelectAll);
    QTest::keyClicks(box, text);
}

/// Replies with the path and then with `more`, and returns what was asked.
QStringList saveAs(QDialog& dialog, const QString& path, const QStringList& more = {}) {
    const Replies replies(QStringList{path} + more);
    click(dialog.findChild<QPushButton*>("export"));
    return replies.asked();
}

} // namespace

class ExporterTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }
    QStringList files() const {
        return QDir(folder_->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private Q_SLOTS:
    void initTestCase() {
        QStandardPaths::setTestModeEnabled(true);
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyTheme(Theme::make(false));
    }
    void init() {
        folder_.emplace();
        setLanguage(Language::English);
    }

    void gifRestsOnEachStepInItsOwnColours() {
        const ExportRequest request{
            .scene = sceneAt(0), .kind = ExportKind::Gif, .size = {800, 450}, .steps = {{3, 6}}};
        exportTo(request, path("out.gif"));
        const PosterLayout layout = request.layout([](auto, auto) {});
        Figure figure(request.view);
        QImageReader gif(path("out.gif"));
        QCOMPARE(gif.loopCount(), -1);
        QVERIFY(gif.imageCount() > 2 * 4);
        Step rests = 0;
        for (QImage frame; gif.read(&frame);) {
            if (gif.nextImageDelay() >= 1000) {
                QCOMPARE(frame.pixelColor(0, 0), request.scene.theme.paper);
                QVERIFY(differenceOf(frame, posterImage(layout, figure, sceneAt(3 + rests++))) <= 24);
            }
        }
        QCOMPARE(rests, 4U);
    }

    void linesBreakBetweenNumbers() {
        const QString list = QString("5,000、").repeated(40);
        const QString svg = svgOf({200, 400}, {}, theme(), [&](QPainter& painter) {
            Canvas canvas(painter, theme());
            writeParagraphs(canvas, {0, 0, 200, 400}, {{list, theme().ink}});
        });
        QVERIFY(svg.count("</text>") > 3);
        QCOMPARE(svg.count("5,000、"), 40);
    }

    void figureKeepsStillAsCaptionsGrow() {
        const Scene scene = sceneAt(12);
        const Paragraphs brief = {{"Brief", theme().ink}};
        const Paragraphs lengthy = {{QString("Lengthy ").repeated(300), theme().ink}};
        const PosterLayout layout({1280, 720}, scene, {brief, lengthy, brief});
        QVERIFY(layout.captionHeight >= paragraphsHeight(theme(), layout.content.width(), lengthy));
        QVERIFY(layout.content.height() - layout.captionHeight - layout.settingsHeight >= 370);
        QVERIFY(QRectF({}, layout.size / layout.zoom).contains(layout.content));
    }

    void longRangesAreSampledOrRefused() {
        ExportRequest request{.scene = sceneAt(0), .kind = ExportKind::Gif, .steps = {{10, 1200}}};
        const std::vector<Step> steps = request.shownSteps();
        QCOMPARE(steps.size(), 120U);
        for (Step index = 0; index < steps.size(); ++index) {
            QCOMPARE(steps[index], 10 + 10 * index);
        }
        request.kind = ExportKind::Png;
        QVERIFY(errorFrom([&] { exportTo(request, path("out.png")); }).contains("1,191 pictures"));
    }

    void anAbandonedExportLeavesWhatWasThere() {
        for (const ExportKind kind :
             {ExportKind::Png, ExportKind::Svg, ExportKind::Pdf, ExportKind::Gif, ExportKind::StepsPage,
              ExportKind::LessonPage, ExportKind::Handout, ExportKind::Slides, ExportKind::SlidePictures}) {
            folder_.emplace();
            const ExportRequest request{sceneAt(0), ViewKind::Timeline, kind,
                                        {320, 180}, {{1, 4}},           Lesson(lessonScenario())};
            const QString out = path("out." + request.suffix());
            const QString old = exportedPaths(request, out).front();
            writeFile(old, [](QIODevice& file) { writeAll(file, "old"); });
            const auto giveUp = [](qsizetype done, qsizetype) {
                if (done == 2) {
                    throw Cancelled();
                }
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, exportTo(request, out, giveUp));
            QCOMPARE(files().size(), 1);
            QCOMPARE(readFile(old), "old");
        }
    }

    void aQuestionsPictureIsOfTheStepBefore() {
        const Beat beat = Lesson(lessonScenario()).beat(0);
        const Scene asked = BeatPicture(beat, false, theme()).scene;
        QVERIFY(asked.concealsFuture);
        QCOMPARE(asked.moment->state.at.arrived, 5U); // it asks after record 4, about record 5
        QCOMPARE(BeatPicture(beat, true, theme()).scene.moment->state.at.arrived, 6U);
    }

    void copyKeepsZoomAndSelectionButNotHover() {
        const auto copied = [](const Scene& scene) {
            copyPicture(scene, ViewKind::Timeline);
            return QGuiApplication::clipboard()->image();
        };
        const Scene plain = sceneAt(12);
        Scene hovered = plain;
        Scene selected = plain;
        Scene zoomed = plain;
        hovered.hovered = selected.selected = {Subject::Kind::Record, 0};
        zoomed.axes.eventTime = plain.axes.eventTime.zoomed(0.5, 0);
        const QImage picture = copied(plain);
        QCOMPARE(picture.size(), QSize(1920, 1080));
        QCOMPARE(copied(hovered), picture);
        QVERIFY(copied(selected) != picture);
        QVERIFY(copied(zoomed) != picture);
    }

    void dialogWritesWhatItPreviews() {
        ExportDialog dialog(sceneAt(12), ViewKind::Timeline, std::nullopt);
        dialog.show();
        choose(dialog, "view", 1);
        choose(dialog, "theme", 1);
        type(dialog, "width", "600");
        type(dialog, "height", "600");
        const auto* preview = dialog.findChild<QLabel*>("preview");
        QTRY_VERIFY(!preview->pixmap().isNull() && preview->pixmap().width() == preview->pixmap().height());
        QCOMPARE(preview->pixmap().toImage().pixelColor(0, 0), Theme::make(true).paper);
        saveAs(dialog, path("flink-2.2"));
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        Scene dark = sceneAt(12);
        dark.theme = Theme::make(true);
        Figure pipeline(ViewKind::Pipeline);
        QCOMPARE(QImage(path("flink-2.2.png")), posterImage({600, 600}, pipeline, dark));
    }

    void dialogAsksBeforeReplacingNumberedFiles() {
        writeFile(path("out-3.svg"), [](QIODevice& file) { writeAll(file, "old"); });
        ExportDialog dialog(sceneAt(12), ViewKind::History, std::nullopt);
        dialog.show();
        choose(dialog, "kind", 1);
        click(dialog.findChild<QCheckBox*>("numbered"));
        type(dialog, "last", "3");
        type(dialog, "first", "4");
        QVERIFY(!dialog.findChild<QPushButton*>("export")->isEnabled());
        type(dialog, "first", "2");
        QVERIFY(saveAs(dialog, path("out"), {"neither"}).back().startsWith("out-3.svg exists"));
        QCOMPARE(readFile(path("out-3.svg")), "old");
        saveAs(dialog, path("out"), {"destructive"});
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(files(), QStringList({"out-2.svg", "out-3.svg"}));
        QVERIFY(readFile(path("out-3.svg")).startsWith("<svg"));
    }

    void dialogCancelsAndReportsFailure() {
        ExportDialog dialog(sceneAt(12), ViewKind::Timeline, std::nullopt);
        dialog.show();
        const auto* message = dialog.findChild<QLabel*>("message");
        choose(dialog, "kind", 3);
        connect(dialog.findChild<QProgressBar*>(), &QProgressBar::valueChanged, this, [&](int done) {
            if (done == 2) {
                click(dialog.findChild<QPushButton*>("cancel"));
            }
        });
        saveAs(dialog, path("out.gif"));
        QTRY_VERIFY(message->text().startsWith("Cancelled"));
        QCOMPARE(files(), QStringList());

        QVERIFY(QDir().mkdir(path("<b>.x.gif")));
        saveAs(dialog, path("<b>.x"), {"destructive"});
        QTRY_VERIFY(message->text().contains("<b>.x.gif: it cannot be written"));
        QCOMPARE(message->textFormat(), Qt::PlainText);
        QVERIFY(dialog.isVisible() && message->isVisible());
    }

    void dialogFitsAProjector() {
        for (const Language language : {Language::English, Language::Chinese}) {
            setLanguage(language);
            ExportDialog dialog(sceneAt(12), ViewKind::Timeline, Lesson(lessonScenario()));
            dialog.show();
            for (int kind = 0; kind <= static_cast<int>(ExportKind::SlidePictures); ++kind) {
                choose(dialog, "kind", kind);
                QCoreApplication::processEvents();
                QVERIFY(dialog.width() <= 1280 && dialog.height() <= 680);
                QVERIFY(dialog.findChild<QPushButton*>("export")->isEnabled());
            }
        }
    }
};

QTEST_MAIN(ExporterTest)
#include "exporter_test.moc"
