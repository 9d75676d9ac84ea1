#include "core/editing/settings_edits.h"
#include "core/editing/slider_stops.h"
#include "core/engine/simulate.h"
#include "tests/bench/inputs.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QChartView>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QScatterSeries>
#include <QThread>

namespace tideline::bench {
namespace {

constexpr QSize kSize(1600, 900);
constexpr int kFrames = 300;

enum class Motion { Playing, Scrubbing, Zooming, Panning };

/// The whole window, as it is at launch, half way through a run.
struct OpenWindow {
    MainWindow window{Preferences()};
    Session& session = window.workspace().session;

    OpenWindow(const QString& name, Tab tab) {
        window.resize(kSize);
        session.open(tideline::simulate(input(name)));
        window.show();
        window.views().setTab(tab);
        session.seek(session.trace()->lastStep() / 2);
        QCoreApplication::processEvents();
    }
};

// A frame is everything that the motion sets off: the state, the diagnosis, the sentences, and all that is repainted.
void frame(benchmark::State& state, const QString& name, Tab tab, Motion motion) {
    OpenWindow open(name, tab);
    Session& session = open.session;
    FigureView& view = open.window.views().figureView();
    QRandomGenerator random(1);
    if (motion == Motion::Panning) {
        view.zoom(0.5);
    }
    timeEach(state, [&](int number) {
        const bool isOutward = number / 50 % 2 == 0;
        switch (motion) {
        case Motion::Playing: session.seek(session.step() + 1, number % 4 / 3.0); break;
        case Motion::Scrubbing: session.seek(random.bounded(session.trace()->lastStep() + 1)); break;
        case Motion::Zooming: view.zoom(isOutward ? 0.85 : 1 / 0.85); break;
        case Motion::Panning: view.pan(isOutward ? 0.01 : -0.01); break;
        }
        QCoreApplication::processEvents();
    });
}

void repaint(benchmark::State& state) {
    OpenWindow open("small", Tab::Timeline);
    FigureView& view = open.window.views().figureView();
    QImage target(view.size(), QImage::Format_RGB32);
    open.session.seek(open.session.trace()->lastStep() - kFrames);
    timeEach(state, [&](int number) {
        const QSignalBlocker timelineAlone(open.session);
        open.session.seek(open.session.step() + 1, number % 4 / 3.0);
        view.render(&target);
    });
}

/// The same records as Qt Charts would draw them by itself, in a picture of the same size.
void scatterSeries(benchmark::State& state) {
    const OpenWindow open("small", Tab::Timeline);
    const Trace& trace = *open.session.trace();
    QList<QPointF> points;
    for (Position position = 0; position < trace.schedule->size(); ++position) {
        points.emplaceBack(trace.timestamp(position) - trace.timestamp(0), trace.passages[position].generating);
    }
    auto* series = new QScatterSeries;
    series->setMarkerSize(8);
    series->replace(points);
    QChartView view;
    view.setRenderHint(QPainter::Antialiasing);
    view.chart()->addSeries(series);
    view.chart()->createDefaultAxes();
    view.resize(open.window.views().figureView().size());
    view.show();
    QCoreApplication::processEvents();
    QImage target(view.size(), QImage::Format_RGB32);
    timeEach(state, [&](int) { static_cast<QWidget&>(view).render(&target); });
}

void slider(benchmark::State& state, const QString& name, Field field) {
    OpenWindow open(name, Tab::Timeline);
    Session& session = open.session;
    const std::vector<std::int64_t> stops = sliderStops(session.scenario(), field);
    const int gesture = session.newGesture();
    double stall = 0;
    const auto onWindowThread = [&stall](const std::function<void()>& work) {
        QElapsedTimer timer;
        timer.start();
        work();
        stall = std::max(stall, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    };
    timeEach(state, [&](int number) {
        onWindowThread(
            [&] { session.edit(withSetting(session.scenario(), field, stops[number % stops.size()]), {}, gesture); });
        while (session.isBusy()) {
            onWindowThread([] { QCoreApplication::processEvents(); });
            QThread::usleep(200);
        }
        onWindowThread([] { QCoreApplication::processEvents(); });
    });
    state.counters["stall"] = stall;
}

const bool registered = [] {
    const auto add = [](const QString& name, int iterations, const auto&... arguments) {
        benchmark::RegisterBenchmark(qPrintable(name), arguments...)->Iterations(iterations);
    };
    add("repaint/timeline", kFrames, repaint);
    add("repaint/QScatterSeries", 10, scatterSeries);
    const std::pair<const char*, Tab> views[] = {
        {"timeline", Tab::Timeline}, {"pipeline", Tab::Pipeline}, {"history", Tab::History}};
    const QStringList motions = {"playing", "scrubbing", "zooming", "panning"};
    for (const QString name : {"small", "tumbling"}) {
        for (const Field field : {Field::Parallelism, Field::Delay, Field::Interval}) {
            add("slider/" + name + u'/' + QString::fromStdString(std::string(specOf(field).path)), 60, slider, name,
                field);
        }
    }
    for (const QString name : {"tumbling", "sliding", "session"}) {
        for (const auto& [view, tab] : views) {
            for (int motion = 0; motion < (tab == Tab::Pipeline ? 2 : 4); ++motion) {
                add(QStringList{"frame", name, view, motions[motion]}.join(u'/'), kFrames, frame, name, tab,
                    static_cast<Motion>(motion));
            }
        }
    }
    for (const QString& name : qEnvironmentVariable("TIDELINE_BENCH_SHAPES").split(u',', Qt::SkipEmptyParts)) {
        for (const auto& [view, tab] : views) {
            add(QStringList{"shape", name, view}.join(u'/'), 30, frame, name, tab, Motion::Scrubbing);
        }
    }
    return true;
}();

} // namespace
} // namespace tideline::bench
