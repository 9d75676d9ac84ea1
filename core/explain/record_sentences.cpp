#include "core/explain/record_sentences.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "core/explain/watermark_sentences.h"
#include "core/trace/window_assigner.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

class RecordSentences {
public:
    RecordSentences(const Moment& moment, Explanation& explanation)
        : moment_(moment), trace_(*moment.trace), out_(explanation), position_(moment.arriving()),
          passage_(trace_.passages[position_]), timestamp_(trace_.timestamp(position_)), at_(moment.time(timestamp_)),
          key_(keyLabel(trace_.keyText(trace_.key(position_)))), watermark_(moment.before.minimum.watermark) {}

    void tell() {
        if (passage_.verdict == Verdict::Filtered) {
            out_.headline = Text::tr("The record at %1 on %2 is filtered out.").arg(at_, partition());
        } else if (!trace_.settings().hasWindow()) {
            tellWatermarkSeen();
        } else if (passage_.verdict == Verdict::Late) {
            tellLate();
        } else if (passage_.verdict == Verdict::BetweenWindows) {
            out_.headline = Text::tr("The record at %1 joins no window, and is dropped without being late.").arg(at_);
            out_.notes += {Text::tr("The slide is longer than the size, which leaves gaps between windows.")};
        } else {
            tellJoined();
        }
        if (during(trace_.changes, moment_.step()).empty()) {
            tellGenerator();
        } else {
            out_.notes += watermarkNotes(moment_);
        }
    }

private:
    QString partition() const { return partitionLabel(trace_, trace_.schedule->partition[position_]); }

    void tellWatermarkSeen() {
        const Millis seen = trace_.watermarkSeen(position_, moment_.before);
        const QString subtask = QString::number(passage_.process);
        out_.headline =
            seen == kNoWatermark
                ? Text::tr("The record at %1 reaches subtask %2, which has no watermark yet: it sees Long.MIN_VALUE.")
                      .arg(at_, subtask)
                : Text::tr("The record at %1 reaches subtask %2, and sees watermark %3.")
                      .arg(at_, subtask, moment_.time(seen));
    }

    void tellLate() {
        const Settings& settings = trace_.settings();
        Millis start = timestamp_;
        Millis end = start + settings[Field::Gap];
        if (settings.windowKind() != WindowKind::Session) {
            const WindowAssigner assigner(settings);
            start = assigner.latestStart(timestamp_);
            end = start + assigner.size;
        }
        out_.headline = Text::tr("The record at %1 is late, and goes to the late output.").arg(at_);
        if (end > timestamp_) {
            out_.notes += {Text::tr("The watermark is already past %1").arg(moment_.time.window(start, end)),
                           purgeArithmetic(moment_, end, watermark_)};
        } else {
            out_.notes += {Text::tr("It lies between windows, and behind the watermark.")};
        }
    }

    void tellJoined() {
        const std::vector<WindowId> joined = moment_.windows.windowsOf(position_);
        const WindowView earliest = moment_.windows[joined.front()];
        const QString bounds = windowText(moment_, earliest.start, earliest.end);
        if (passage_.verdict == Verdict::FiredAgain) {
            out_.headline = Text::tr("The record at %1 is within the allowed lateness, and at once fires %2.")
                                .arg(at_, firedWindows(moment_, moment_.firedOnArrival()));
            out_.notes += {Text::tr("The watermark has passed the window, but not yet purged it"),
                           purgeArithmetic(moment_, earliest.end, watermark_)};
        } else if (passage_.verdict == Verdict::Behind) {
            out_.headline = Text::tr("The record at %1 is behind the watermark, but still counts in %2 for \"%3\".")
                                .arg(at_, bounds, key_);
            out_.notes +=
                {Text::tr("That window has not fired yet"), firingArithmetic(moment_, earliest.end, watermark_)};
        } else {
            out_.headline =
                joiningSentence(joined).arg(at_, QString::number(passage_.generating),
                                            joined.size() > 1 ? groupedNumber(std::ssize(joined)) : bounds, key_);
        }
    }

    QString joiningSentence(const std::vector<WindowId>& joined) const {
        if (joined.size() > 1) {
            return Text::tr("The record at %1 reaches subtask %2 and joins %3 overlapping windows for \"%4\".");
        }
        const Window& window = trace_.windows[joined.front()];
        if (window.opened == moment_.step()) {
            return Text::tr("The record at %1 reaches subtask %2 and opens %3 for \"%4\".");
        }
        const bool merges = trace_.settings().windowKind() == WindowKind::Session &&
                            std::ranges::any_of(trace_.windows, [&](const Window& other) {
                                return other.closed == moment_.step() && other.mergedInto != kNoWindow;
                            });
        return merges ? Text::tr("The record at %1 reaches subtask %2 and merges sessions into %3 for \"%4\".")
                      : Text::tr("The record at %1 reaches subtask %2 and joins %3 for \"%4\".");
    }

    void tellGenerator() {
        const Settings& settings = trace_.settings();
        const bool inSource = settings.watermarksInSource();
        if (passage_.verdict == Verdict::Filtered && !inSource) {
            out_.notes += {Text::tr("The filter comes before the watermarks, so this record does not move them.")};
            return;
        }
        if (!settings.sendsWatermarks()) {
            out_.notes += {Text::tr("This job sends no watermarks.")};
            return;
        }
        const Intake& intake = inSource ? moment_.state.partitionIntake[trace_.schedule->partition[position_]]
                                        : moment_.state.subtaskIntake[passage_.generating];
        const QString name = inSource ? partition() : subtaskName(passage_.generating);
        if (intake.newestPosition == position_) {
            out_.notes +=
                {Text::tr("%1 will send, on its next tick").arg(name), generatorArithmetic(moment_, timestamp_), true};
        } else {
            out_.notes += {Text::tr("%1 has already seen %2, so this record does not move its watermark.")
                               .arg(name, moment_.time(intake.newest)),
                           {},
                           true};
        }
    }

    const Moment& moment_;
    const Trace& trace_;
    Explanation& out_;
    Position position_;
    const Passage& passage_;
    Millis timestamp_;
    QString at_;
    QString key_;
    Millis watermark_; ///< The windows' watermark as the record arrives.
};

} // namespace

void explainRecord(const Moment& moment, Explanation& explanation) {
    RecordSentences(moment, explanation).tell();
}

} // namespace tideline
