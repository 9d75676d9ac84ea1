#include "ui/panels/descriptions.h"

#include "core/base/text.h"
#include "core/editing/pauses.h"
#include "core/explain/state_names.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

QString entry(const QString& name, const QString& value) {
    return Text::tr("%1: %2").arg(name, value);
}

QStringList ofRecord(const Moment& moment, RecordNumber number) {
    const Trace& trace = *moment.trace;
    const Record record = trace.records()[number];
    QStringList lines = {Text::tr("Record #%1").arg(number),
                         entry(Text::tr("Timestamp"), moment.time.inFull(record.timestamp)),
                         entry(Text::tr("Key"), keyLabel(record.key.value_or("")))};
    if (record.label) {
        lines += entry(Text::tr("Label"), keyLabel(*record.label));
    }
    if (record.value) {
        lines += entry(Text::tr("Value"), valueText(*record.value));
    }
    if (const Position position = trace.schedule->positionOf(number); position != kNoPosition) {
        lines += Text::tr("From %1, %2 on the clock")
                     .arg(partitionLabel(trace, trace.schedule->partition[position]),
                          clockText(trace.schedule->clock[position]));
        lines += position < moment.state.at.arrived ? verdictName(trace.passages[position].verdict)
                                                    : Text::tr("yet to arrive");
    }
    return lines;
}

QStringList ofPartition(const Moment& moment, PartitionId partition) {
    const Intake& intake = moment.state.partitionIntake[partition];
    QStringList lines = {entry(partitionLabel(*moment.trace, partition), recordCount(intake.count))};
    if (intake.count > 0) {
        lines += entry(Text::tr("Newest timestamp"), moment.time.inFull(intake.newest));
    }
    if (!moment.state.partitions.empty()) {
        lines += entry(Text::tr("Watermark"), moment.time.inFull(moment.state.partitions[partition].watermark));
    }
    lines += isPaused(*moment.trace, partition, moment.state.at) ? Text::tr("Click it in the pipeline to resume it.")
                                                                 : Text::tr("Click it in the pipeline to pause it.");
    return lines;
}

QStringList ofWindow(const Moment& moment, WindowId id) {
    const WindowView window = moment.windows[id];
    QStringList lines = {
        entry(keyLabel(moment.trace->keyText(window.key)), windowText(moment, window.start, window.end)),
        entry(phaseName(window.phase), recordCount(moment.windows.counts({&id, 1}).front()))};
    if (const Firing* firing = moment.windows.latestFiring(id)) {
        lines += entry(Text::tr("Result"), resultText(moment.settings(), *firing));
    }
    if (moment.settings().hasEventTimeWindow() && window.phase != WindowPhase::MergedAway) {
        lines += entry(Text::tr("Fires at watermark"), moment.time.inFull(window.end - 1));
        lines +=
            entry(Text::tr("Purged at watermark"), moment.time.inFull(window.end - 1 + moment.settings().lateness()));
    }
    return lines;
}

QStringList linesOf(const Moment& moment, Subject subject) {
    const std::uint32_t index = subject.index;
    switch (subject.kind) {
    case Subject::Kind::Record: return ofRecord(moment, index);
    case Subject::Kind::Partition: return ofPartition(moment, index);
    case Subject::Kind::Window: return index < moment.windows.size() ? ofWindow(moment, index) : QStringList();
    case Subject::Kind::Subtask:
        return {entry(subtaskName(index), standingName(moment.standingOfSubtask(index))),
                entry(Text::tr("Watermark"), moment.time.inFull(moment.state.subtasks[index].watermark)),
                silenceReason(moment, static_cast<int>(index))};
    case Subject::Kind::Key:
        return {keyLabel(moment.trace->keyText(index)),
                Text::tr("Its windows are on subtask %1.").arg(moment.trace->topology.windowSubtaskOf[index])};
    case Subject::Kind::Receiver:
    case Subject::Kind::Minimum:
        return {entry(Text::tr("Watermark"), moment.time.inFull(moment.state.minimum.watermark)),
                subject.kind == Subject::Kind::Receiver ? Text::tr("Click to see its inputs.") : QString()};
    case Subject::Kind::FoldedSubtasks:
    case Subject::Kind::FoldedKeys: return {Text::tr("Click to go through the folded lanes.")};
    case Subject::Kind::None: break;
    }
    return {};
}

} // namespace

QString describe(const Moment& moment, Subject subject) {
    return linesOf(moment, subject).join(u'\n').trimmed();
}

} // namespace tideline
