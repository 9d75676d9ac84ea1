#include "core/explain/watermark_sentences.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

using Note = Explanation::Note;
using Changes = std::vector<Change>;

Changes changesOf(const Moment& moment, Holder holder, ChangeKind kind) {
    Changes found;
    for (const Change& change : during(moment.trace->changes, moment.step())) {
        if (change.holder() == holder && change.kind() == kind) {
            found.push_back(change);
        }
    }
    return found;
}

QString against(const Moment& moment, Millis needed, Millis watermark) {
    return moment.time(needed) + (needed <= watermark ? " ≤ " : " > ") + moment.time.watermark(watermark);
}

QString holderName(const Moment& moment, const Change& change) {
    return change.holder() == Holder::Partition ? partitionLabel(*moment.trace, change.index())
                                                : subtaskName(change.index());
}

QString holderNames(const Moment& moment, const Changes& changes) {
    if (changes.size() == 1) {
        return holderName(moment, changes.front());
    }
    return (changes.front().holder() == Holder::Partition ? Text::tr("%1 partitions") : Text::tr("%1 subtasks"))
        .arg(groupedNumber(std::ssize(changes)));
}

/// "min(16, 19, 11) = 11", over the inputs that count; nothing where there is no choice to make.
QString minimumArithmetic(const Moment& moment, const std::vector<Progress>& inputs, Millis result) {
    constexpr qsizetype kMostListed = 4;
    std::vector<Millis> counted;
    for (const Progress& input : inputs) {
        if (!input.idle && input.watermark >= result) {
            counted.push_back(input.watermark);
        }
    }
    if (counted.size() < 2) {
        return {};
    }
    const auto text = [&](Millis watermark) {
        return watermark == kNoWatermark ? Text::tr("none") : moment.time.watermark(watermark);
    };
    if (std::ssize(counted) > (moment.time.showsClockTimes() ? 2 : kMostListed)) {
        return Text::tr("min of %1 = %2").arg(groupedNumber(std::ssize(counted)), text(result));
    }
    QStringList terms;
    for (const Millis watermark : counted) {
        terms += text(watermark);
    }
    return QStringLiteral("min(%1) = %2").arg(terms.join(", "), text(result));
}

void addGeneratorNotes(const Moment& moment, QList<Note>& notes) {
    const bool inSource = moment.settings().watermarksInSource();
    const Holder generating = inSource ? Holder::Partition : Holder::Subtask;
    const Changes rises = changesOf(moment, generating, ChangeKind::Rose);
    if (!rises.empty()) {
        const Change& lowest = *std::ranges::min_element(rises, {}, &Change::watermark);
        const QString name = holderName(moment, lowest);
        notes += {rises.size() == 1
                      ? Text::tr("%1 sends its newest timestamp less the delay").arg(name)
                      : Text::tr("%1 send watermarks. The lowest is from %2").arg(holderNames(moment, rises), name),
                  generatorArithmetic(moment, lowest.watermark + moment.settings().watermarkLag())};
    }
    Changes idle = changesOf(moment, generating, ChangeKind::WentIdle);
    if (!idle.empty()) {
        notes += {Text::tr("%1: no record for more than %2, so idle and left out of the minimum.")
                      .arg(holderNames(moment, idle), durationText(moment.settings()[Field::IdleTimeout]))};
    } else if (idle = changesOf(moment, Holder::Subtask, ChangeKind::WentIdle); !idle.empty()) {
        notes += {Text::tr("%1: no watermark within the idle timeout, so idle and left out of the minimum.")
                      .arg(holderNames(moment, idle))};
    }
    if (const Changes back = changesOf(moment, generating, ChangeKind::WentActive); !back.empty()) {
        notes +=
            {Text::tr("%1: active again, and counted once level with the minimum.").arg(holderNames(moment, back))};
    }
}

void addMinimumNotes(const Moment& moment, QList<Note>& notes) {
    const Millis minimum = moment.state.minimum.watermark;
    const bool rose = minimum > moment.before.minimum.watermark;
    if (moment.state.minimum.idle && !moment.before.minimum.idle) {
        notes += {rose ? Text::tr("Every subtask is idle, so the highest of their watermarks goes through.")
                       : Text::tr("Every subtask is idle, so event time stands still.")};
        return;
    }
    const auto& partitionsOf = moment.trace->topology.partitionsOf;
    const Changes rises = changesOf(moment, Holder::Partition, ChangeKind::Rose);
    if (!rises.empty() &&
        (moment.state.subtasks.size() == 1 || changesOf(moment, Holder::Subtask, ChangeKind::Rose).empty())) {
        const int subtask = moment.trace->topology.partitions[rises.front().index()].sourceSubtask;
        std::vector<Progress> partitions;
        for (const PartitionId partition : partitionsOf[subtask]) {
            partitions.push_back(moment.state.partitions[partition]);
        }
        if (const QString sum = minimumArithmetic(moment, partitions, moment.state.subtasks[subtask].watermark);
            !sum.isEmpty()) {
            notes += {Text::tr("%1 takes the minimum of its partitions").arg(subtaskName(subtask)), sum};
            return;
        }
    }
    const bool matters = moment.settings().hasEventTimeWindow() || moment.trace->processSeesMinimum();
    if (const QString sum = minimumArithmetic(moment, moment.state.subtasks, minimum); matters && !sum.isEmpty()) {
        notes += {rose ? Text::tr("Downstream, the slowest subtask decides")
                       : Text::tr("Downstream, the minimum does not move"),
                  sum};
    }
}

void addWindowNotes(const Moment& moment, QList<Note>& notes) {
    const Millis watermark = moment.state.minimum.watermark;
    const auto firings = moment.firedByWatermark();
    if (!firings.empty()) {
        const Millis end = std::ranges::max_element(firings, {}, &Firing::end)->end;
        notes += {moment.state.at.kind == StepKind::Record
                      ? Text::tr("That fires %1").arg(firedWindows(moment, firings))
                      : Text::tr("A window fires once the watermark reaches its end less 1"),
                  firingArithmetic(moment, end, watermark)};
    }
    const auto purges = during(moment.trace->purges, moment.step());
    if (!purges.empty() && moment.settings().lateness() > 0) {
        const Window& window = moment.trace->windows[purges.back().window];
        notes += {
            Text::tr("%1 is purged, as its allowed lateness is over").arg(windowText(moment, window.start, window.end)),
            purgeArithmetic(moment, window.end, watermark)};
    }
}

QString tickHeadline(const Moment& moment) {
    const Millis minimum = moment.state.minimum.watermark;
    if (const auto firings = moment.firedByWatermark(); !firings.empty()) {
        return Text::tr("The watermark reaches %1 and fires %2.")
            .arg(moment.time(minimum), firedWindows(moment, firings));
    }
    if (minimum > moment.before.minimum.watermark) {
        return Text::tr("On this tick the watermark rises to %1.").arg(moment.time(minimum));
    }
    for (const Holder holder : {Holder::Subtask, Holder::Partition}) {
        if (const Changes idle = changesOf(moment, holder, ChangeKind::WentIdle); !idle.empty()) {
            return (idle.size() == 1 ? Text::tr("%1 goes idle.") : Text::tr("%1 go idle."))
                .arg(holderNames(moment, idle));
        }
        if (const Changes rises = changesOf(moment, holder, ChangeKind::Rose); !rises.empty()) {
            return rises.size() == 1 ? Text::tr("%1 moves its watermark to %2.")
                                           .arg(holderNames(moment, rises), moment.time(rises.front().watermark))
                                     : Text::tr("%1 move their watermarks.").arg(holderNames(moment, rises));
        }
    }
    return Text::tr("A partition returns from idleness.");
}

} // namespace

QString generatorArithmetic(const Moment& moment, Millis newest) {
    const Settings& settings = moment.settings();
    const QString one = settings.formula() == Formula::MaxDelayMinusOne ? " − " + moment.time.term(1) : QString();
    return QStringLiteral("%1 − %2%3 = %4")
        .arg(moment.time(newest), moment.time.term(settings[Field::Delay]), one,
             moment.time(newest - settings.watermarkLag()));
}

QString firingArithmetic(const Moment& moment, Millis end, Millis watermark) {
    return QStringLiteral("%1 − %2 = %3")
        .arg(moment.time(end), moment.time.term(1), against(moment, end - 1, watermark));
}

QString purgeArithmetic(const Moment& moment, Millis end, Millis watermark) {
    const Millis lateness = moment.settings().lateness();
    if (lateness == 0) {
        return firingArithmetic(moment, end, watermark);
    }
    return QStringLiteral("%1 − %2 + %3 = %4")
        .arg(moment.time(end), moment.time.term(1), moment.time.term(lateness),
             against(moment, end - 1 + lateness, watermark));
}

QString firedWindows(const Moment& moment, std::span<const Firing> firings) {
    const Firing& first = firings.front();
    const QString bounds = windowText(moment, first.start, first.end);
    if (firings.size() == 1) {
        return Text::tr("%1 for \"%2\" (%3)")
            .arg(bounds, keyLabel(moment.trace->keyText(moment.trace->windows[first.window].key)),
                 resultText(moment.settings(), first));
    }
    const bool sameBounds = std::ranges::all_of(
        firings, [&](const Firing& other) { return other.start == first.start && other.end == first.end; });
    const QString count = groupedNumber(std::ssize(firings));
    return sameBounds ? Text::tr("%1 for %2 keys").arg(bounds, count) : Text::tr("%1 windows", "what fires").arg(count);
}

QList<Note> watermarkNotes(const Moment& moment) {
    QList<Note> notes;
    addGeneratorNotes(moment, notes);
    addMinimumNotes(moment, notes);
    addWindowNotes(moment, notes);
    return notes;
}

void explainTick(const Moment& moment, Explanation& explanation) {
    explanation.headline = tickHeadline(moment);
    explanation.notes = watermarkNotes(moment);
}

} // namespace tideline
