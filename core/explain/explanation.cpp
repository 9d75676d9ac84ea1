#include "core/explain/explanation.h"

#include "core/base/text.h"
#include "core/explain/record_sentences.h"
#include "core/explain/state_names.h"
#include "core/explain/watermark_sentences.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

void explainStart(const Moment& moment, Explanation& explanation) {
    if (moment.trace->records().empty()) {
        explanation.headline = Text::tr("There are no records yet.");
        explanation.notes += {Text::tr("Type a key and a timestamp, such as"), "a,13"};
        explanation.notes += {Text::tr("Or paste rows, or open a file.")};
        return;
    }
    explanation.headline = Text::tr("No record has arrived yet.");
    explanation.notes += {Text::tr("Until its first watermark, every subtask stands at Long.MIN_VALUE.")};
    if (const auto idle = std::ranges::count_if(moment.state.subtasks, &Progress::idle); idle > 0) {
        explanation.notes += {Text::tr("FlinkKafkaConsumer marks subtasks without a partition idle: %1 of %2.")
                                  .arg(idle)
                                  .arg(moment.state.subtasks.size())};
    }
}

void explainTimers(const Moment& moment, Explanation& explanation) {
    explanation.headline =
        Text::tr("The clock reaches %1, which fires %2.")
            .arg(clockText(moment.state.at.clock), firedWindows(moment, during(moment.trace->firings, moment.step())));
    explanation.notes += {Text::tr("Processing-time windows follow the clock, and ignore timestamps and watermarks.")};
}

void explainEnd(const Moment& moment, Explanation& explanation) {
    const auto firings = during(moment.trace->firings, moment.step());
    explanation.headline = firings.empty()
                               ? Text::tr("The input ends.")
                               : Text::tr("The input ends, which fires %1.").arg(firedWindows(moment, firings));
    explanation.notes += {Text::tr("Every active source sends Long.MAX_VALUE, the last watermark of all.")};
    if (std::ranges::any_of(moment.state.subtasks, &Progress::idle)) {
        explanation.notes += {Text::tr("A source that is idle sends nothing.")};
    }
    if (moment.settings().hasProcessingTimeWindow()) {
        explanation.notes +=
            {Text::tr("Processing-time windows follow the clock, and ignore timestamps and watermarks.")};
    }
}

} // namespace

QString Explanation::notesText(bool foretelling) const {
    QStringList parts;
    for (const Note& note : notes) {
        if (foretelling || !note.foretells) {
            parts += note.arithmetic.isEmpty() ? note.text : Text::tr("%1: %2.").arg(note.text, note.arithmetic);
        }
    }
    return parts.join(u' ').replace("。 ", "。");
}

Explanation explain(const Moment& moment) {
    Explanation explanation;
    explanation.heading =
        Text::tr("Step %1 · %2 on the clock").arg(groupedNumber(moment.step()), clockText(moment.state.at.clock));
    switch (moment.state.at.kind) {
    case StepKind::Start: explainStart(moment, explanation); break;
    case StepKind::Record: explainRecord(moment, explanation); break;
    case StepKind::Tick: explainTick(moment, explanation); break;
    case StepKind::Timers: explainTimers(moment, explanation); break;
    case StepKind::EndOfInput: explainEnd(moment, explanation); break;
    }
    return explanation;
}

} // namespace tideline
