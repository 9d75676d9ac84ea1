#include "ui/editing/timeline_editor.h"

#include "core/base/text.h"
#include "core/scenario/limits.h"
#include "ui/session/edits.h"

#include <QApplication>
#include <QMouseEvent>

namespace tideline {
namespace {

/// Puts a record on one of a lane's partitions, in its own topic if the lane has one of that.
void putOnLane(Record& record, const Trace& trace, const std::vector<PartitionId>& lane, std::uint32_t ownTopic) {
    const auto rank = [&](PartitionId id) {
        const Partition& partition = trace.topology.partitions[id];
        return std::pair(partition.topic != ownTopic, partition.role != TopicRole::Windowed);
    };
    const Partition& partition = trace.topology.partitions[std::ranges::min(lane, {}, rank)];
    record.partition = partition.number;
    if (partition.topic != ownTopic) {
        record.topic = trace.scenario.topics()[partition.topic].name;
    }
}

Millis withinLimits(Millis timestamp) {
    return std::clamp(timestamp, -limits::kTimestamp, limits::kTimestamp);
}

} // namespace

TimelineEditor::TimelineEditor(RecordEditor& editor, FigureView* view)
    : QObject(view), editor_(editor), session_(editor.session()), view_(view) {
    view->installEventFilter(this);
    connect(&session_, &Session::opened, this, [this] { drag_.reset(); });
}

bool TimelineEditor::eventFilter(QObject* /*target*/, QEvent* event) {
    const auto mouse = [event] { return static_cast<QMouseEvent*>(event); };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        if (mouse()->button() == Qt::LeftButton) {
            press(mouse()->position());
        }
        return false;
    case QEvent::MouseMove:
        if (drag_ && mouse()->buttons().testFlag(Qt::LeftButton)) {
            moveTo(mouse()->position());
            return true;
        }
        finish(true);
        return false;
    case QEvent::MouseButtonRelease: return finish(true);
    case QEvent::MouseButtonDblClick: return mouse()->button() == Qt::LeftButton && addAt(mouse()->position());
    case QEvent::ShortcutOverride: // no other change may come between a drag's moves
        if (drag_) {
            event->accept();
        }
        return drag_.has_value();
    case QEvent::KeyPress: return static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && finish(false);
    default: return false;
    }
}

void TimelineEditor::press(QPointF point) {
    const Subject subject = view_->subjectAt(point);
    if (subject.kind == Subject::Kind::Record && !session_.isBusy() && view_->placeAt(point)) {
        drag_ = Drag{session_.trace(), subject.index, point};
    }
}

void TimelineEditor::moveTo(QPointF point) {
    if (!drag_) {
        return;
    }
    Drag& drag = *drag_;
    const QPointF moved = point - drag.pressed;
    if (drag.gesture == 0 && moved.manhattanLength() >= QApplication::startDragDistance()) {
        drag.gesture = session_.newGesture();
        view_->setCursor(Qt::ClosedHandCursor);
        session_.changeScene([](Scene& scene) { scene.holdsAxes = true; });
        editor_.select({drag.record, 1}, drag.record);
    }
    std::optional<Place> place = drag.gesture == 0 ? std::nullopt : view_->placeAt(point);
    if (!place) {
        return;
    }
    const Trace& trace = *drag.from;
    Record record = trace.records()[drag.record];
    // Straight up or down, the timestamp stays exactly as it is.
    const bool isSideways = std::abs(moved.x()) >= QApplication::startDragDistance();
    record.timestamp = place->timestamp = isSideways ? withinLimits(place->timestamp) : record.timestamp;
    if (drag.last && drag.last->timestamp == place->timestamp && drag.last->partitions == place->partitions) {
        return;
    }
    drag.last = place;
    const Position position = trace.schedule->positionOf(drag.record);
    if (position != kNoPosition && !place->partitions.empty() &&
        std::ranges::count(place->partitions, trace.schedule->partition[position]) == 0) {
        putOnLane(record, trace, place->partitions, trace.partitionAt(position).topic);
    }
    applyEdit(
        session_, Text::tr("dragging a record"),
        [&](const Scenario& /*scenario*/) { return withRecordReplaced(trace.scenario, drag.record, record); },
        drag.gesture);
}

bool TimelineEditor::finish(bool keep) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag || drag->gesture == 0) {
        return false;
    }
    if (!keep && session_.scenario().records != drag->from->scenario.records) {
        session_.undoStack().undo();
    }
    session_.changeScene([](Scene& scene) { scene.holdsAxes = false; });
    view_->unsetCursor();
    return true;
}

bool TimelineEditor::addAt(QPointF point) {
    const std::optional<Place> place = view_->placeAt(point);
    const Subject::Kind under = view_->subjectAt(point).kind;
    if (!place || session_.isBusy() || under == Subject::Kind::Record || under == Subject::Kind::FoldedKeys ||
        under == Subject::Kind::FoldedSubtasks) {
        return false;
    }
    const SharedTrace trace = session_.trace();
    Record record = editor_.model();
    record.timestamp = withinLimits(place->timestamp);
    if (place->key && *place->key < trace->records().keys.distinct.size()) {
        record.key = trace->keyText(*place->key);
    }
    if (!place->partitions.empty() && trace->topology.partitions.size() > 1) {
        putOnLane(record, *trace, place->partitions, 0);
    }
    session_.changeScene([](Scene& scene) { scene.holdsAxes = true; }); // it appears under the pointer
    editor_.addNext(record);
    session_.changeScene([](Scene& scene) { scene.holdsAxes = false; });
    return true;
}

} // namespace tideline
