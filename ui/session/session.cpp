#include "ui/session/session.h"

#include "core/base/error.h"
#include "core/files/validation.h"
#include "ui/session/scenario_edit.h"

#include <utility>

namespace tideline {
namespace {

/// Whether a run is sure to take less than a frame.
bool isQuick(const Scenario& scenario) {
    constexpr std::int64_t kMostRecords = 10'000;
    constexpr std::int64_t kMostWork = 100'000;
    const Settings& settings = scenario.settings;
    const auto records = static_cast<std::int64_t>(scenario.records->size());
    const std::int64_t work =
        records * (settings.applies(Field::Slide) ? settings[Field::Size] / settings[Field::Slide] + 1 : 1) +
        scenario.partitionCount();
    return records <= kMostRecords && work <= kMostWork;
}

/// Whether two scenarios have the same fitted axes, without the pass over the records that fitting takes.
bool haveSameAxes(const Scenario& one, const Scenario& other) {
    Settings settings = one.settings;
    for (const Field slider : {Field::Parallelism, Field::Delay, Field::Interval}) {
        other.settings.stated(slider) ? settings.set(slider, other.settings[slider]) : settings.unset(slider);
    }
    return one.records == other.records && one.pauses == other.pauses && settings == other.settings;
}

} // namespace

Session::Session() {
    scene_.theme = theme();
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Session::savedStateChanged);
    open(simulate({}));
}

Session::~Session() {
    undoStack_.disconnect(); // it signals as it is destroyed
}

void Session::open(const SharedTrace& trace, const QString& path) {
    worker_.cancel();
    scenario_ = trace->scenario;
    path_ = path;
    pinned_.reset();
    bookmark_.reset();
    const auto step = static_cast<Step>(std::min<std::int64_t>(scenario_.view.step.value_or(0), trace->lastStep()));
    const bool showsGhosts = scene_.showsGhosts;
    scene_ = Scene::still(trace, step, scene_.theme);
    scene_.showsGhosts = showsGhosts;
    fitted_ = scene_.axes;
    undoStack_.clear();
    setBusy(false);
    Q_EMIT opened();
    Q_EMIT savedStateChanged();
    Q_EMIT scenarioChanged();
    Q_EMIT traceChanged();
    Q_EMIT momentChanged();
    Q_EMIT sceneChanged();
}

bool Session::edit(const Scenario& changed, const QString& what, int gesture) {
    try {
        validate(changed);
    } catch (const Error& error) {
        Q_EMIT failed(error.message());
        return false;
    }
    if (changed.records != scenario_.records || changed != scenario_) {
        undoStack_.push(
            new ScenarioEdit(scenario_, changed, what, gesture, [this](const Scenario& next) { adopt(next); }));
        ScenarioEdit::forgetOldest(undoStack_);
    }
    return true;
}

void Session::editTo(const SharedTrace& trace, const QString& what) {
    ready_ = trace;
    edit(trace->scenario, what);
    ready_.reset();
}

void Session::adopt(const Scenario& scenario) {
    scenario_ = scenario;
    Q_EMIT scenarioChanged();
    if (ready_ || isQuick(scenario)) {
        worker_.cancel();
        show(ready_ ? ready_ : simulate(scenario, {.earlier = trace().get()}));
        return;
    }
    setBusy(true);
    worker_.start([this, scenario, earlier = trace()](const Worker::Ticket& ticket) {
        try {
            ticket.post([this, run = simulateChecked(scenario, {&ticket.cancelled(), earlier.get()})] { show(run); });
        } catch (const Error& error) {
            ticket.post([this, message = error.message()] { abandonEdit(message); });
        } catch (const std::bad_alloc&) {
            ticket.post([this] { abandonEdit(outOfMemory().message()); });
        }
    });
}

// Some limits show only once the job runs, by which time the change is on the undo stack.
void Session::abandonEdit(const QString& message) {
    undoStack_.undo();
    Q_EMIT failed(message);
}

void Session::show(const SharedTrace& trace) {
    const SharedTrace earlier = this->trace();
    if (!bookmark_) {
        bookmark_ = bookmarkAt(*earlier, step());
    }
    const Bookmark bookmark = *bookmark_;
    if (!haveSameAxes(earlier->scenario, trace->scenario)) {
        const Axes fitted = fittedAxes(*trace);
        scene_.axes = scene_.axes == fitted_ && !scene_.holdsAxes ? fitted : scene_.axes;
        fitted_ = scene_.holdsAxes ? fitted_ : fitted;
    }
    // Only a record's number means the same in the new run.
    for (Subject* subject : {&scene_.hovered, &scene_.selected}) {
        *subject =
            subject->kind == Subject::Kind::Record && subject->index < trace->records().size() ? *subject : Subject();
    }
    scene_.moment = std::make_shared<const Moment>(trace, stepAt(*trace, bookmark));
    scene_.pinned = pinned_ ? std::make_shared<const Moment>(pinned_, stepAt(*pinned_, bookmark)) : nullptr;
    scene_.phase = 1;
    setBusy(false);
    Q_EMIT traceChanged();
    Q_EMIT momentChanged();
    Q_EMIT sceneChanged();
}

void Session::setBusy(bool busy) {
    if (std::exchange(busy_, busy) != busy) {
        Q_EMIT busyChanged();
    }
}

Scenario Session::toSave() const {
    Scenario scenario = scenario_;
    scenario.view.step = step() == 0 ? std::nullopt : std::optional<std::int64_t>(step());
    return scenario;
}

void Session::markSaved(const QString& path) {
    path_ = path;
    undoStack_.setClean();
    Q_EMIT savedStateChanged();
}

void Session::seek(Step step, qreal phase) {
    step = std::min(step, trace()->lastStep());
    scene_.phase = phase;
    if (step != this->step()) {
        bookmark_.reset();
        scene_.moment = std::make_shared<const Moment>(trace(), step);
        scene_.pinned = pinned_ ? scene_.moment->counterpartIn(pinned_) : nullptr;
        Q_EMIT momentChanged();
    }
    Q_EMIT sceneChanged();
}

void Session::changeScene(const std::function<void(Scene&)>& change) {
    change(scene_);
    Q_EMIT sceneChanged();
}

void Session::fitAxes() {
    fitted_ = fittedAxes(*trace());
    changeScene([this](Scene& scene) { scene.axes = fitted_; });
}

void Session::setPinned(bool pinned) {
    pinned_ = pinned ? trace() : nullptr;
    changeScene([pinned](Scene& scene) { scene.pinned = pinned ? scene.moment : nullptr; });
}

} // namespace tideline
