// Draws the manual's pictures into the folder named by the first argument.

#include "core/engine/simulate.h"
#include "core/import/open_scenario.h"
#include "core/lessons/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/export/poster.h"

#include <QApplication>
#include <QDir>

using namespace tideline;
using namespace tideline::test;

namespace {

void save(const QImage& image, const QString& name) {
    if (!image.save(name)) {
        throw Error("cannot write " + name);
    }
}

QImage sheetOf(const QList<QImage>& tiles, int columns) {
    constexpr int kGap = 6;
    const QSize pitch = tiles.front().size() + QSize(kGap, kGap);
    QImage sheet(pitch.width() * columns + kGap,
                 pitch.height() * static_cast<int>((tiles.size() + columns - 1) / columns) + kGap,
                 QImage::Format_RGB32);
    sheet.fill(Theme::make(false).rule);
    QPainter painter(&sheet);
    for (int tile = 0; tile < tiles.size(); ++tile) {
        painter.drawImage(kGap + tile % columns * pitch.width(), kGap + tile / columns * pitch.height(), tiles[tile]);
    }
    return sheet;
}

QImage tileOf(const SharedTrace& trace, Step step, ViewKind view, QSize size) {
    Figure figure(view);
    return posterImage(size, figure, Scene::still(trace, std::min(step, trace->lastStep()), Theme::make(false)));
}

QImage contactSheet() {
    QList<QImage> tiles;
    for (const LessonEntry& entry : lessonCatalogue()) {
        const Lesson lesson(openScenario(entry.path()));
        const Beat beat = lesson.beat(lesson.beatCount() / 2);
        tiles += tileOf(beat.trace, beat.answerStep, beat.view, {640, 360});
    }
    return sheetOf(tiles, 3);
}

/// Between them these show every state of a record, a window and a subtask.
QImage stateSheet() {
    const auto tile = [](const Scenario& scenario, Step step) {
        return tileOf(simulate(scenario), step, ViewKind::Timeline, {960, 540});
    };
    return sheetOf(
        {
            tile(namedScenario("book-orders-windowed"), 12),
            tile(namedScenario("book-orders-eight-subtasks"), 13),
            tile(scenarioFrom(
                     R"("title": "Sliding windows with gaps, and a filtered topic", "watermarks": {"at": "source"},
            "source": {"topics": [{"name": "orders"}, {"name": "audit", "role": "filtered"}]},
            "window": {"kind": "sliding", "size_ms": 6, "slide_ms": 10},
            "records": [{"key": "a", "timestamp": 2}, {"key": "a", "timestamp": 18, "topic": "audit"}, {"key": "a", "timestamp": 8},
                        {"key": "a", "timestamp": 14}, {"key": "a", "timestamp": 11}, {"key": "a", "timestamp": 22}])"),
                 10),
            tile(scenarioFrom(
                     R"("title": "Idle, and back but behind", "parallelism": 3, "watermarks": {"idle_timeout_ms": 400},
            "source": {"topics": [{"name": "orders", "partitions": 3}], "record_gap_ms": 300, "run_on_ms": 200},
            "window": {"kind": "tumbling", "size_ms": 10},
            "records": [{"key": "a", "timestamp": 2, "partition": 1}, {"key": "a", "timestamp": 4, "partition": 0},
                        {"key": "a", "timestamp": 12, "partition": 0}, {"key": "a", "timestamp": 17, "partition": 0},
                        {"key": "a", "timestamp": 26, "partition": 0}, {"key": "a", "timestamp": 21, "partition": 1}])"),
                 kNoStep),
            tile(scenarioFrom(R"("title": "Sessions that merged, at the end of input", "watermarks": {"delay_ms": 9},
            "source": {"input_ends": true}, "window": {"kind": "session", "gap_ms": 5},
            "records": [{"key": "a", "timestamp": 1}, {"key": "a", "timestamp": 10}, {"key": "a", "timestamp": 6}, {"key": "a", "timestamp": 20}])"),
                 kNoStep),
            tile(namedScenario("silent-topic-fix-processing-time", {"window.size_ms=5s"}), 27),
        },
        2);
}

QImage windowShot(Language language, const QString& lesson, int presses, QSize size) {
    Driver driver("lesson:" + lesson, size);
    driver.window().changePreferences([language](Preferences& next) { next.language = language; });
    driver.settle();
    for (int press = 0; press < presses; ++press) {
        driver.press(Qt::Key_Return);
    }
    QTest::qWait(1500); // for the animation and the search for fixes
    return driver.window().grab().toImage();
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    QDir::setCurrent(QCoreApplication::arguments().value(1));
    for (const Language language : {Language::English, Language::Chinese}) {
        const QString ending = u'-' + codeOf(language) + ".png";
        save(windowShot(language, "silent-topic", 1, {1600, 900}), "window" + ending);
        save(contactSheet(), "lessons" + ending);
        const ProgramResult animation =
            runProgram({"export", "lesson:book-orders-windowed", "--size", "1024x576", "--lang", codeOf(language), "-o",
                        "windows-" + codeOf(language) + ".gif"});
        if (animation.status != 0) {
            throw Error(animation.err);
        }
    }
    setLanguage(Language::English);
    save(stateSheet(), "states.png");
    return 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
