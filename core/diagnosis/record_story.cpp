#include "core/diagnosis/record_story.h"

#include "core/base/text.h"
#include "core/diagnosis/phrases.h"
#include "core/engine/arrivals.h"
#include "core/explain/state_names.h"
#include "core/trace/window_assigner.h"
#include "core/trace/windows_at.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

QString whyNeverRead(const Trace& trace, RecordNumber record) {
    const PartitionId partition = partitionsOfRecords(trace.scenario, trace.topology)[record];
    return (trace.topology.partitions[partition].role == TopicRole::Separate
                ? Text::tr("It is on %1, which has a source of its own, and never reaches this job.")
                : Text::tr("It is on %1, which is paused for good, and never arrives."))
        .arg(partitionLabel(trace, partition));
}

QString routeOf(const Trace& trace, Position position, const State& before, const TimeFormat& format) {
    const Settings& settings = trace.settings();
    const Passage& passage = trace.passages[position];
    QStringList sentences = {Text::tr("Its timestamp is %1. Source subtask %2 reads it from %3, with %4 on the clock.")
                                 .arg(format(trace.timestamp(position)),
                                      QString::number(trace.partitionAt(position).sourceSubtask),
                                      partitionLabel(trace, trace.schedule->partition[position]),
                                      clockText(trace.schedule->clock[position]))};
    if (passage.verdict == Verdict::Filtered) {
        return sentences.front();
    }
    if (settings.rebalancesAfterSource()) {
        sentences += Text::tr("A rebalance deals it to subtask %1.").arg(passage.dealt);
    }
    if (settings.rebalance() == Rebalance::AfterWatermarks) {
        sentences += Text::tr("After the watermarks, a rebalance deals it to subtask %1.").arg(passage.process);
    }
    const Millis seen = trace.watermarkSeen(position, before);
    sentences += seen == kNoWatermark ? Text::tr("The ProcessFunction there has no watermark yet.")
                                      : Text::tr("The ProcessFunction there sees watermark %1.").arg(format(seen));
    if (settings.hasWindow()) {
        const KeyId key = trace.key(position);
        sentences += Text::tr("Its key, %1, takes it to window subtask %2.")
                         .arg(keyLabel(trace.keyText(key)), QString::number(trace.topology.windowSubtaskOf[key]));
    }
    return paragraph(sentences);
}

QStringList windowVerdicts(const Trace& trace, Position position, Step step, Millis watermark,
                           const TimeFormat& format) {
    const Settings& settings = trace.settings();
    QStringList verdicts;
    if (settings.hasEventTimeWindow() && settings.applies(Field::Size)) {
        const WindowAssigner assigner(settings);
        assigner.forEachStart(trace.timestamp(position), [&](Millis start) {
            if (start + assigner.size - 1 + settings.lateness() <= watermark) {
                verdicts.prepend(Text::tr("It misses %1, which the watermark had already closed.")
                                     .arg(format.window(start, start + assigner.size)));
            }
        });
    }
    const Step arrival = trace.stepOf(position);
    const WindowsAt windows(trace, stateAt(trace, std::max(step, arrival)));
    std::vector<WindowId> firedOnArrival;
    for (const Firing& firing : during(trace.firings, arrival)) {
        if (firing.end - 1 <= watermark) {
            firedOnArrival.push_back(firing.window);
        }
    }
    const TimeFormat& bounds = settings.hasEventTimeWindow() ? format : TimeFormat();
    for (const WindowId id : windows.windowsOf(position)) {
        const WindowView view = windows[id];
        const QString name = bounds.window(view.start, view.end);
        if (std::ranges::find(firedOnArrival, id) != firedOnArrival.end()) {
            verdicts += Text::tr("It joins %1 within the allowed lateness, and fires it at once.").arg(name);
        } else if (view.phase == WindowPhase::Open) {
            verdicts += Text::tr("It is counted in %1, which is still open.").arg(name);
        } else {
            verdicts += Text::tr("It is counted in %1, which has fired.").arg(name);
        }
    }
    return verdicts;
}

QString whatWouldSave(const LateRecord& late) {
    if (late.betweenWindows) {
        return Text::tr("No window covers its timestamp, so no delay or allowed lateness would have saved it.");
    }
    if (late.savingDelay && late.savingLateness) {
        return Text::tr("A delay of %1 would have saved it, and so would an allowed lateness of %2.")
            .arg(durationText(*late.savingDelay), durationText(*late.savingLateness));
    }
    if (late.savingDelay) {
        return Text::tr("A delay of %1 would have saved it.").arg(durationText(*late.savingDelay));
    }
    return late.savingLateness
               ? Text::tr("An allowed lateness of %1 would have saved it.").arg(durationText(*late.savingLateness))
               : Text::tr("No delay or allowed lateness within 100 years would have saved it.");
}

QString whyLate(const Trace& trace, const LateRecord& late, const TimeFormat& format) {
    return paragraph(
        {Text::tr("It is late from watermark %1 on, and met %2.").arg(format(late.closedBy), format(late.watermark)),
         Text::tr("The record at %2 (#%1) on %3 moved the watermark that far.")
             .arg(QString::number(trace.recordAt(late.mover)), format(trace.timestamp(late.mover)),
                  partitionLabel(trace, trace.schedule->partition[late.mover])),
         late.leftOutAsIdle ? Text::tr("Its own input had been left out as idle, so nothing waited for it.")
                            : QString(),
         whatWouldSave(late)});
}

} // namespace

RecordStory tellRecord(const Trace& trace, RecordNumber record, Step step, const TimeFormat& format) {
    RecordStory story;
    const QString number = QString::number(record);
    const QString timestamp = format(trace.records().timestamps[record]);
    story.title = Text::tr("What happens to the record at %1 (#%2)?").arg(timestamp, number);
    const Position position = trace.schedule->positionOf(record);
    if (position == kNoPosition) {
        story.route = whyNeverRead(trace, record);
        return story;
    }
    const State before = stateAt(trace, trace.stepOf(position) - 1);
    const Verdict verdict = trace.passages[position].verdict;
    story.route = routeOf(trace, position, before, format);
    if (verdict == Verdict::Filtered) {
        story.verdict = trace.settings().watermarksInSource()
                            ? Text::tr("It is filtered out, but still drives its partition's watermark.")
                            : Text::tr("It is filtered out before watermarks are made, so it moves none.");
        return story;
    }
    if (trace.settings().hasWindow()) {
        story.windows = windowVerdicts(trace, position, step, before.minimum.watermark, format);
    }
    if (verdict == Verdict::Late) {
        story.late = explainLate(trace, position);
        story.title = Text::tr("Why is the record at %1 (#%2) late?").arg(timestamp, number);
        story.verdict = whyLate(trace, *story.late, format);
    } else if (verdict == Verdict::BetweenWindows) {
        story.verdict =
            Text::tr("It falls between two windows and joins neither. No delay or allowed lateness changes that.");
    }
    return story;
}

} // namespace tideline
