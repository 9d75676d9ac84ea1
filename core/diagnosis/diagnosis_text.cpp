#include "core/diagnosis/diagnosis_text.h"

#include "core/base/text.h"
#include "core/diagnosis/phrases.h"
#include "core/explain/state_names.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

using Blockers = std::span<const Blocker>;

constexpr std::size_t kFewNames = 3;

QString subtasksText(Blockers blockers) {
    QStringList numbers;
    for (const Blocker& blocker : blockers.first(std::min(kFewNames, blockers.size()))) {
        numbers += QString::number(blocker.subtask);
    }
    return (blockers.size() == 1 ? Text::tr("subtask %1") : Text::tr("subtasks %1"))
        .arg(listText(numbers, blockers.size()));
}

/// Puts blockers into words, naming at most `mostNames` partitions at a time.
class Wording {
public:
    Wording(const Trace& trace, const Diagnosis& diagnosis, const TimeFormat& format, std::size_t mostNames)
        : trace_(trace), settings_(trace.settings()), diagnosis_(diagnosis), format_(format), mostNames_(mostNames) {}

    /// For blockers that share a cause.
    QString cause(Blockers group) const {
        const QString subtasks = subtasksText(group);
        switch (group.front().cause) {
        case Cause::NoWatermarks:
            return settings_.emission() == Emission::None
                       ? Text::tr("This job makes no watermarks.")
                       : Text::tr("Watermarks are sent on ticks, and with an emit interval of 0 there are none.");
        case Cause::SilentPartition:
            return Text::tr("Nothing has come from %1, which holds back %2.").arg(partitions(group), subtasks);
        case Cause::FilteredOut:
            return Text::tr("The records of %1 are filtered out before watermarks are made, which holds back %2.")
                .arg(partitions(group), subtasks);
        case Cause::NoPartition:
            return Text::tr("There is no partition for %1, and %2 does not mark such a subtask idle.")
                .arg(subtasks, fieldValueText(Field::Connector, settings_[Field::Connector]));
        case Cause::AllIdle:
            return diagnosis_.at.kind == StepKind::EndOfInput
                       ? Text::tr("Every subtask was idle when the input ended, so none sent the last watermark.")
                       : Text::tr("Every subtask is idle, and time on the clock does not move a watermark.");
        case Cause::Lagging: return paragraph({Text::tr("It waits for %1.").arg(subtasks), slowest(group)});
        case Cause::AwaitingData:
            return Text::tr("No record is new enough yet: the newest is at %1.").arg(format_(diagnosis_.newest));
        case Cause::AwaitingTick: break;
        }
        const Millis interval = settings_[Field::Interval];
        return Text::tr("A new enough record has reached %1. The next tick sends its watermark, %2 on the clock.")
            .arg(subtasks, clockText((diagnosis_.at.clock / interval + 1) * interval));
    }

    QString pause(Blockers blockers) const {
        const auto paused = std::ranges::find_if(blockers, &Blocker::paused);
        return paused == blockers.end() ? QString()
                                        : Text::tr("A pause keeps records from %1.").arg(subtasksText({paused, 1}));
    }

    /// The record that would fire the window.
    QString cure() const {
        Blockers waiting = diagnosis_.blockers;
        waiting = {waiting.begin(), std::ranges::find(waiting, Cause::AwaitingTick, &Blocker::cause)};
        if (waiting.empty() || diagnosis_.at.kind == StepKind::EndOfInput) {
            return {};
        }
        const auto needsOf = [](const Blocker& blocker) { return blocker.needs.value_or(kNever); };
        const auto first = diagnosis_.anyBlockerSuffices ? std::ranges::min_element(waiting, {}, needsOf)
                                                         : std::ranges::max_element(waiting, {}, needsOf);
        if (!first->needs) {
            return settings_.detectsIdleness() && first->cause != Cause::NoWatermarks && first->cause != Cause::AllIdle
                       ? Text::tr("Only the idle timeout can end that wait.")
                       : Text::tr("No record can change that.");
        }
        const QString time = format_(*first->needs);
        QString sentence;
        if (waiting.size() == 1 || diagnosis_.anyBlockerSuffices) {
            sentence = Text::tr("A record at %1 or later %2 would fire it.").arg(time, place(*first));
        } else if (first->needsEach) {
            sentence = Text::tr("It takes a record at %1 or later on every partition that is behind.").arg(time);
        } else {
            sentence = Text::tr("It takes a record at %1 or later in every subtask that is behind.").arg(time);
        }
        const bool wouldJoin = settings_.windowKind() == WindowKind::Session && *first->needs <= diagnosis_.window->end;
        return paragraph({sentence, wouldJoin ? Text::tr("With the same key it would extend the session.") : ""});
    }

    QString place(const Blocker& blocker) const {
        if (blocker.rebalanced) {
            return Text::tr("dealt to subtask %1").arg(blocker.subtask);
        }
        const QString names = partitions({&blocker, 1});
        if (blocker.partitions.size() == 1) {
            return Text::tr("on %1").arg(names);
        }
        return (blocker.needsEach ? Text::tr("on each of %1") : Text::tr("on any of %1")).arg(names);
    }

    QString slowest(Blockers group) const {
        const Blocker& blocker =
            *std::ranges::min_element(group, {}, [](const Blocker& one) { return one.slowest.newest; });
        if (blocker.slowest.newest == kNoWatermark) {
            return Text::tr("The rebalance has yet to deal subtask %1 a record.").arg(blocker.subtask);
        }
        const QString time = format_(blocker.slowest.newest);
        if (blocker.rebalanced) {
            return Text::tr("The newest record dealt to subtask %1 is at %2.").arg(blocker.subtask).arg(time);
        }
        return (blocker.needsEach && blocker.partitions.size() > 1 ? Text::tr("The slowest of %1 has only reached %2.")
                                                                   : Text::tr("The newest record on %1 is at %2."))
            .arg(partitions({&blocker, 1}), time);
    }

private:
    QString partitions(Blockers group) const {
        std::vector<PartitionId> all;
        for (const Blocker& blocker : group) {
            all.insert(all.end(), blocker.partitions.begin(), blocker.partitions.end());
        }
        std::ranges::sort(all);
        return partitionsText(trace_, all, mostNames_);
    }

    const Trace& trace_;
    const Settings& settings_;
    const Diagnosis& diagnosis_;
    const TimeFormat& format_;
    std::size_t mostNames_;
};

// The two most serious causes are enough for a card; ordinary waiting is only mentioned when there is nothing else.
QString blockedBody(const Trace& trace, const Diagnosis& diagnosis, const TimeFormat& format) {
    const Wording wording(trace, diagnosis, format, kFewNames - 1);
    const QString needed = format(diagnosis.neededWatermark());
    QStringList sentences = {
        diagnosis.watermark == kNoWatermark
            ? Text::tr("It needs watermark %1, and there is none yet.").arg(needed)
            : Text::tr("It needs watermark %1, but has %2.").arg(needed, format.watermark(diagnosis.watermark))};
    Blockers rest = diagnosis.blockers;
    for (int said = 0; !rest.empty() && (said == 0 || (said == 1 && rest.front().cause < Cause::AwaitingData));
         ++said) {
        const Blockers group = std::ranges::equal_range(rest, rest.front().cause, {}, &Blocker::cause);
        sentences += wording.cause(group);
        rest = rest.subspan(group.size());
    }
    return paragraph(sentences << wording.pause(diagnosis.blockers) << wording.cure());
}

QString onClockBody(const Trace& trace, const Diagnosis& diagnosis) {
    return paragraph(
        {Text::tr("A processing-time window ignores watermarks. It fires when the clock reaches %1.")
             .arg(clockText(diagnosis.window->end)),
         diagnosis.window->end > trace.schedule->end
             ? Text::tr("This run stops before that, with %1 on the clock.").arg(clockText(trace.schedule->end))
             : QString()});
}

} // namespace

DiagnosisText describe(const Trace& trace, const Diagnosis& diagnosis, const TimeFormat& format) {
    if (!trace.settings().hasWindow()) {
        return {Text::tr("This job has no window"),
                Text::tr("Records pass straight through. Nothing waits for the watermark, and nothing is late.")};
    }
    if (!diagnosis.window) {
        return {Text::tr("No window is waiting"),
                upTo(trace.firings, diagnosis.at.step).empty()
                    ? Text::tr("A window only exists once a record joins it, and none has.")
                    : Text::tr("Every window that has had a record has fired.")};
    }
    const bool onClock = !trace.settings().hasEventTimeWindow();
    const QString window = (onClock ? TimeFormat() : format).window(diagnosis.window->start, diagnosis.window->end);
    return {Text::tr("Why is %1 still open?").arg(window),
            onClock ? onClockBody(trace, diagnosis) : blockedBody(trace, diagnosis, format)};
}

QString describe(const Trace& trace, const Diagnosis& diagnosis, const Blocker& blocker, const TimeFormat& format) {
    const Wording wording(trace, diagnosis, format, blocker.partitions.size());
    const Blockers alone(&blocker, 1);
    const bool behind = blocker.cause == Cause::Lagging || blocker.cause == Cause::AwaitingData;
    QString state = behind ? wording.slowest(alone) : wording.cause(alone);
    if (blocker.cause == Cause::AllIdle) {
        state = Text::tr("It is idle.");
    }
    QString needs = Text::tr("No record can change that.");
    if (blocker.needs) {
        needs =
            blocker.cause == Cause::AwaitingTick
                ? QString()
                : Text::tr("It needs a record at %1 or later %2.").arg(format(*blocker.needs), wording.place(blocker));
    }
    return Text::tr("Subtask %1: %2")
        .arg(QString::number(blocker.subtask), paragraph({state, wording.pause(alone), needs}));
}

QString describe(const Trace& trace, const Oddity& oddity, const TimeFormat& format) {
    if (oddity.kind == Oddity::Kind::IdleAtEnd) {
        return paragraph({Text::tr("The source was idle when its input ended, so it never sent Long.MAX_VALUE."),
                          counted(oddity.count, Text::tr("1 window stays open."), Text::tr("%1 windows stay open."))});
    }
    const QString record = QString::number(trace.recordAt(oddity.position));
    const QString partition = partitionLabel(trace, trace.schedule->partition[oddity.position]);
    const Millis timestamp = trace.timestamp(oddity.position);
    if (oddity.kind == Oddity::Kind::FarFuture) {
        return paragraph({Text::tr("Record #%1 on %2 is at %3, far ahead of the rest, and a watermark never goes back.")
                              .arg(record, partition, format(timestamp)),
                          oddity.count == 0 ? QString()
                                            : counted(oddity.count, Text::tr("1 record after it is late."),
                                                      Text::tr("%1 records after it are late."))});
    }
    if (oddity.kind == Oddity::Kind::Seconds) {
        return Text::tr(
                   "Timestamps such as %1 on %2 look like seconds. Flink counts milliseconds: multiply them by 1,000.")
            .arg(QString::number(timestamp), partition);
    }
    return paragraph({Text::tr("The watermark moved on while %1 was left out as idle, which made record #%2 late.")
                          .arg(partition, record),
                      oddity.count == 1 ? QString()
                                        : Text::tr("Idleness makes %1 records late in all.")
                                              .arg(groupedNumber(static_cast<std::int64_t>(oddity.count)))});
}

QString healthLabel(Health health) {
    const QStringList labels = {Text::tr("Healthy"), Text::tr("Held back"), Text::tr("Stalled")};
    return labels[static_cast<int>(health)];
}

} // namespace tideline
