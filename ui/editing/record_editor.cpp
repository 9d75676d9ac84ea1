#include "ui/editing/record_editor.h"

#include "core/editing/blank_scenario.h"
#include "core/editing/record_text.h"
#include "core/files/scenario_reader.h"
#include "core/files/scenario_writer.h"
#include "core/import/typed_records.h"
#include "core/wording/numbers.h"
#include "ui/session/edits.h"
#include "ui/widgets/task.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace tideline {
namespace {

/// Rows for a spreadsheet cannot hold every key exactly, so the clipboard gets this form too.
constexpr const char* kExactFormat = "application/x-tideline-records";
constexpr int kRunOnMs = 900;

SharedRecords only(const Record& record) {
    return spliced({}, 0, 0, {&record, 1});
}

Record withoutPlace(Record record) {
    record.topic.reset();
    record.partition.reset();
    record.arrival.reset();
    record.label.reset();
    return record;
}

} // namespace

RecordEditor::RecordEditor(Workspace& workspace, QWidget* host)
    : QObject(host), session_(workspace.session), player_(workspace.player) {
    runOn_.setSingleShot(true);
    connect(&runOn_, &QTimer::timeout, this, &RecordEditor::runOn);
    connect(&session_, &Session::sceneChanged, this, &RecordEditor::followSession);
    connect(&session_, &Session::scenarioChanged, this, [this] {
        awaited_.reset();
        followSession();
    });
    connect(&session_, &Session::momentChanged, &runOn_, &QTimer::stop);
    // Queued, so that the session has finished announcing the run before the playhead moves.
    connect(&session_, &Session::traceChanged, this, &RecordEditor::showAwaited, Qt::QueuedConnection);

    followSession();
}

RecordEditor& RecordEditor::of(const Menus& menus) {
    return *menus.host()->findChild<RecordEditor*>(QString(), Qt::FindDirectChildrenOnly);
}

void RecordEditor::followSession() {
    const Subject selected = session_.scene().selected;
    const std::size_t size = session_.scenario().records->size();
    RecordRange range = selection_;
    if (range.end() > size) {
        range = {};
    }
    if (!session_.isBusy() && session_.trace()->scenario.records == session_.scenario().records) {
        const bool isRecord = selected.kind == Subject::Kind::Record;
        range = !isRecord ? RecordRange() : range.contains(selected.index) ? range : RecordRange{selected.index, 1};
    }
    if (std::exchange(selection_, range) != range) {
        Q_EMIT selectionChanged();
    }
}

void RecordEditor::select(RecordRange range, std::size_t current) {
    selection_ = range;
    // While the run is being made, the views still show the old one, which may not have the record.
    const bool isShown = range.count > 0 && current < session_.trace()->records().size();
    session_.changeScene([&](Scene& scene) {
        scene.selected = isShown ? Subject{Subject::Kind::Record, static_cast<std::uint32_t>(current)} : Subject();
    });
    Q_EMIT selectionChanged();
}

std::size_t RecordEditor::afterSelection() const {
    return selection_.count > 0 ? selection_.end() : session_.scenario().records->size();
}

bool RecordEditor::insert(std::size_t before, const std::function<SharedRecords()>& make) {
    std::size_t count = 0;
    const bool wasEmpty = session_.scenario().records->empty();
    std::optional<Millis> size;
    const bool isDone = applyEdit(session_, Text::tr("adding records"), [&](Scenario scenario) {
        const auto add = [&](const TaskControl&) {
            const SharedRecords added = make();
            count = added->size();
            scenario = withRecordsInserted(scenario, before, listOf(*added));
        };
        runTask(static_cast<QWidget*>(parent())->window(), Text::tr("Adding records…"), add, Stoppable::No);
        size = wasEmpty ? sizeForFirstRecords(scenario) : std::nullopt;
        if (size) {
            scenario.settings.set(Field::Size, *size);
        }
        return scenario;
    });
    if (isDone) {
        select({before, count}, before + count - 1);
    }
    if (isDone && size) {
        session_.announce(Text::tr("Windows are now %1 long, to suit these timestamps.").arg(durationText(*size)));
    }
    return isDone && count > 0;
}

bool RecordEditor::insertNext(const std::function<SharedRecords()>& make) {
    player_.setPlaying(false);
    const Trace& trace = *session_.trace();
    const Position next = session_.moment().state.at.arrived;
    const std::size_t size = session_.scenario().records->size();
    const std::size_t before = awaited_ ? *awaited_ + 1 : next < trace.schedule->size() ? trace.recordAt(next) : size;
    if (!insert(std::min(before, size), make)) {
        return false;
    }
    awaited_ = selection_.end() - 1;
    select({}, 0); // its story would stand in the way of the step's own explanation
    showAwaited();
    return true;
}

void RecordEditor::showAwaited() {
    if (awaited_ && !session_.isBusy()) {
        goToRecord(*std::exchange(awaited_, std::nullopt));
        if (session_.moment().state.at.arrived == session_.trace()->schedule->size()) {
            runOn_.start(kRunOnMs);
        }
    }
}

// After the last record a live job goes on to its next tick, and that is when the watermark moves.
void RecordEditor::runOn() {
    const Step next = session_.step() + 1;
    if (next <= session_.trace()->lastStep() && session_.trace()->stepInfo(next).kind == StepKind::Tick) {
        player_.stepForward();
    }
}

bool RecordEditor::typeRecords(const QString& text) {
    return insertNext([&, scenario = session_.scenario()] { return typedRecords(scenario, text); });
}

bool RecordEditor::addNext(const Record& record) {
    return insertNext([added = only(record)] { return added; });
}

Record RecordEditor::model() const {
    const Trace& trace = *session_.trace();
    const Position arrived = session_.moment().state.at.arrived;
    return trace.records().empty() ? Record{.key = "a", .value = 1}
                                   : withoutPlace(trace.records()[arrived > 0 ? trace.recordAt(arrived - 1) : 0]);
}

void RecordEditor::addRecord() {
    const std::size_t before = afterSelection();
    SharedRecords added = only(before == 0 ? model() : withoutPlace((*session_.scenario().records)[before - 1]));
    insert(before, [&] { return added; });
}

void RecordEditor::deleteSelection() {
    const RecordRange range = selection_;
    if (range.count > 0 && applyEdit(session_, Text::tr("deleting records"),
                                     [&](const Scenario& scenario) { return withoutRecords(scenario, range); })) {
        const std::size_t size = session_.scenario().records->size();
        const std::size_t next = std::min(range.first, size - 1);
        select(size == 0 ? RecordRange() : RecordRange{next, 1}, next);
    }
}

void RecordEditor::moveSelection(bool down) {
    const RecordRange range = selection_;
    if (range.count == 0 || (down ? range.end() == session_.scenario().records->size() : range.first == 0)) {
        return;
    }
    const std::size_t first = down ? range.first + 1 : range.first - 1;
    if (applyEdit(session_, Text::tr("moving records"),
                  [&](const Scenario& scenario) { return withRecordsMoved(scenario, range, first); })) {
        select({first, range.count}, first);
    }
}

void RecordEditor::copySelection() {
    if (selection_.count == 0) {
        return;
    }
    QString rows;
    QByteArray exact;
    const auto write = [&, scenario = session_.scenario(), range = selection_](const TaskControl&) {
        const Scenario excerpt = excerptOf(scenario, range);
        rows = recordsAsRows(*excerpt.records);
        exact = scenarioJson(excerpt);
    };
    try {
        runTask(static_cast<QWidget*>(parent())->window(), Text::tr("Copying records…"), write, Stoppable::No);
    } catch (const Error& error) {
        session_.reportFailure(error.message());
        return;
    }
    auto* data = new QMimeData;
    data->setText(rows);
    data->setData(kExactFormat, exact);
    QApplication::clipboard()->setMimeData(data);
}

void RecordEditor::pasteRecords() {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    const QByteArray exact = data == nullptr ? QByteArray() : data->data(kExactFormat);
    const QString text = exact.isEmpty() ? QApplication::clipboard()->text() : QString();
    insert(afterSelection(), [&, scenario = session_.scenario()] {
        return exact.isEmpty() ? typedRecords(scenario, text) : parseScenario(exact).records;
    });
}

void RecordEditor::goToRecord(std::size_t number) {
    const Trace& trace = *session_.trace();
    if (session_.isBusy() || number >= trace.records().size()) {
        return;
    }
    const Position position = trace.schedule->positionOf(static_cast<RecordNumber>(number));
    if (position == kNoPosition) {
        session_.reportFailure(Text::tr("Record #%1 never reaches this job: its partition stays paused, or its topic "
                                        "is a separate one.")
                                   .arg(number));
    } else {
        player_.goTo(trace.stepOf(position), true);
    }
}

} // namespace tideline
