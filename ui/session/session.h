#pragma once

#include "core/trace/navigation.h"
#include "ui/session/worker.h"
#include "ui/views/scene.h"

#include <QUndoStack>

namespace tideline {

/// The one owner of the current scenario, its trace, the step and what is pointed at. Widgets hold none of that,
/// so they can be thrown away and built again.
class Session : public QObject {
    Q_OBJECT

public:
    /// It starts on an empty scenario.
    Session();
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    /// The newest scenario. While isBusy(), the trace is still that of an earlier one.
    const Scenario& scenario() const { return scenario_; }
    const SharedTrace& trace() const { return scene_.moment->trace; }
    const Moment& moment() const { return *scene_.moment; }
    Step step() const { return scene_.moment->step(); }
    const Scene& scene() const { return scene_; }
    bool isBusy() const { return busy_; }

    /// Replaces everything, the undo history included, and goes to the step that the scenario was saved at.
    /// `path` is where Save writes, or empty.
    void open(const SharedTrace& trace, const QString& path = {});

    /// Makes an undoable change, named `what` in the Edit menu. Successive changes of one `gesture`, such as a drag,
    /// are one change. An invalid scenario is refused with failed(), and nothing changes.
    bool edit(const Scenario& changed, const QString& what, int gesture = 0);
    /// The same for a scenario that has been run already.
    void editTo(const SharedTrace& trace, const QString& what);
    int newGesture() { return ++gestures_; }
    QUndoStack& undoStack() { return undoStack_; }

    const QString& path() const { return path_; }
    bool isModified() const { return !undoStack_.isClean(); }
    /// The scenario as it should be written: with the step at which to reopen.
    Scenario toSave() const;
    void markSaved(const QString& path);

    /// `phase` below 1 starts the step part of the way through its animation.
    void seek(Step step, qreal phase = 1);
    /// Changes what the scene shows other than its run and step: hover, selection, zoom, theme.
    void changeScene(const std::function<void(Scene&)>& change);
    void fitAxes();

    /// Keeps the current run on show above whatever comes next, or lets it go.
    void setPinned(bool pinned);
    bool isPinned() const { return scene_.pinned != nullptr; }

    void reportFailure(const QString& message) { Q_EMIT failed(message); }
    /// For what has been done but would otherwise not show.
    void announce(const QString& message) { Q_EMIT announced(message); }

Q_SIGNALS:
    void opened();
    void scenarioChanged();
    void traceChanged();
    /// The step or the trace has changed.
    void momentChanged();
    /// Anything in the scene has changed, so pictures need painting.
    void sceneChanged();
    void busyChanged();
    void savedStateChanged();
    void failed(const QString& message);
    void announced(const QString& message);

private:
    void adopt(const Scenario& scenario);
    void show(const SharedTrace& trace);
    void abandonEdit(const QString& message);
    void setBusy(bool busy);

    Scenario scenario_;
    Scene scene_;
    SharedTrace pinned_;
    SharedTrace ready_; ///< The run of the scenario being adopted, if there is one.
    Axes fitted_;
    std::optional<Bookmark> bookmark_; ///< Kept while settings change, so that the playhead cannot drift.
    QString path_;
    QUndoStack undoStack_;
    int gestures_ = 0;
    bool busy_ = false;
    Worker worker_;
};

} // namespace tideline
