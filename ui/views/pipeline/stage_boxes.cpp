#include "ui/views/pipeline/stage_boxes.h"

#include "core/base/text.h"
#include "core/editing/pauses.h"
#include "core/explain/state_names.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"
#include "ui/views/marks.h"

namespace tideline {
namespace {

constexpr qreal kPadding = 8;

struct Card {
    Subject subject;
    Label title;
    QStringList details; ///< Longest first.
    std::optional<Millis> watermark = {};
    Standing standing = Standing::Active;
};

void paintTwoLines(Canvas& canvas, const QRectF& box, const Label& first, const Label& second, bool centred) {
    const qreal x = centred ? box.center().x() : box.left() + kPadding;
    const Qt::Alignment alignment = centred ? Qt::AlignHCenter : Qt::AlignLeft;
    const bool both = !second.text.isEmpty() && box.height() >= 34;
    canvas.text({x, box.center().y() - (both ? 9 : 0)}, alignment, canvas.elided(first, box.width() - 1.5 * kPadding));
    if (both) {
        canvas.text({x, box.center().y() + 9}, alignment, canvas.elided(second, box.width() - 1.5 * kPadding));
    }
}

void paintFrame(Canvas& canvas, const Scene& scene, const QRectF& box, Subject subject, Standing standing,
                qreal radius) {
    const Theme& theme = canvas.theme();
    const bool holdsBack = standing == Standing::HoldingBack;
    const bool isIdle = standing == Standing::Idle;
    const bool isFocused = subject.kind != Subject::Kind::None && scene.isFocused(subject.kind, subject.index);
    canvas.box(box,
               holdsBack ? theme.blockerTint
               : isIdle  ? theme.backdrop
                         : theme.paper,
               {isFocused   ? theme.watermark
                : holdsBack ? theme.blocker
                            : theme.faint,
                isFocused   ? 3
                : holdsBack ? 2
                            : 1.2,
                isIdle ? Qt::DashLine : Qt::SolidLine},
               radius);
    canvas.addHit(box, subject);
}

void paintCard(Canvas& canvas, const Scene& scene, const QRectF& box, const Card& card, qreal titleWidth) {
    const Theme& theme = canvas.theme();
    paintFrame(canvas, scene, box, card.subject, card.standing, 6);
    const QColor colour = standingColour(theme, card.watermark == kNoWatermark && card.standing == Standing::Active
                                                    ? Standing::NoWatermark
                                                    : card.standing);
    const auto detail = [&](qreal room) {
        return Label{canvas.firstThatFits(card.details, room - 1.5 * kPadding), theme.muted};
    };
    if (!card.watermark) {
        paintTwoLines(canvas, box, card.title, detail(box.width()), false);
        return;
    }
    const QString full = scene.moment->time.watermark(*card.watermark);
    const QString brief = card.watermark == kNoWatermark  ? Text::tr("none")
                          : card.watermark == kEndOfInput ? Text::tr("end")
                                                          : full;
    const Label pill{card.standing == Standing::Idle ? standingName(card.standing) : brief, theme.paper,
                     TextStyle::SmallBold};
    const qreal pillWidth = canvas.pillWidth(pill);
    if (titleWidth + pillWidth + 2.5 * kPadding <= box.width()) {
        const bool sharesLine =
            box.height() >= 40 && detail(box.width() - pillWidth - kPadding).text != detail(box.width()).text;
        canvas.pill({box.right() - pillWidth / 2 - 5, box.center().y() - (sharesLine ? 9 : 0)}, pill, colour);
        paintTwoLines(canvas, box, card.title, detail(sharesLine ? box.width() : box.width() - pillWidth - kPadding),
                      false);
    } else {
        const QString value = canvas.firstThatFits({full, brief, brief.section(u' ', -1)}, box.width() - 1.5 * kPadding,
                                                   TextStyle::SmallBold);
        paintTwoLines(canvas, box, card.title,
                      {card.standing == Standing::Idle ? pill.text
                       : value.isEmpty()               ? brief
                                                       : value,
                       colour, TextStyle::SmallBold},
                      false);
    }
}

QStringList keysOf(const Trace& trace, std::uint32_t subtask) {
    const auto& owners = trace.topology.windowSubtaskOf;
    const auto count = std::ranges::count(owners, subtask);
    if (count != 1) {
        return {count == 0 ? Text::tr("no keys") : Text::tr("%1 keys").arg(groupedNumber(count))};
    }
    return {Text::tr("key %1").arg(
                keyLabel(trace.keyText(static_cast<KeyId>(std::ranges::find(owners, subtask) - owners.begin())))),
            Text::tr("1 key")};
}

Card cardOf(const Scene& scene, const Stage& stage, std::uint32_t index, const State& state) {
    const Moment& moment = *scene.moment;
    const Trace& trace = *moment.trace;
    Card card{{}, {subtaskName(index), scene.theme.ink, TextStyle::SmallBold}, {}};
    if (stage.kind == Stage::Kind::Source) {
        const auto count = std::ssize(trace.topology.partitionsOf[index]);
        card.details = {count == 0 ? Text::tr("no partition") : partitionCount(count)};
    }
    if (stage.makesWatermarks) {
        card.subject = {Subject::Kind::Subtask, index};
        card.watermark = state.subtasks[index].watermark;
        card.standing = moment.standingOfSubtask(index);
        if (const Intake& intake = state.subtaskIntake[index];
            intake.count > 0 && !trace.settings().watermarksInSource()) {
            card.details.prepend(Text::tr("max %1").arg(moment.time(intake.newest)));
        } else if (intake.count == 0 &&
                   (stage.kind != Stage::Kind::Source || !trace.topology.partitionsOf[index].empty())) {
            card.details.prepend(Text::tr("no records"));
        }
    } else if (stage.kind != Stage::Kind::Source) {
        card.subject = {Subject::Kind::Receiver, index};
        card.watermark = state.minimum.watermark;
        card.standing = state.minimum.idle ? Standing::Idle : Standing::Active;
        card.details = stage.kind == Stage::Kind::Windows ? keysOf(trace, index) : QStringList();
    }
    return card;
}

void paintPartition(Canvas& canvas, const Scene& scene, const QRectF& box, PartitionId partition, const State& state) {
    const Moment& moment = *scene.moment;
    const Theme& theme = canvas.theme();
    const TopicRole role = moment.trace->topology.partitions[partition].role;
    const bool holdsBack = moment.partitionHoldsBack(partition);
    const bool isIdle = role == TopicRole::Separate || (!state.partitions.empty() && state.partitions[partition].idle);
    Label detail{recordCount(state.partitionIntake[partition].count), theme.muted};
    if (isPaused(*moment.trace, partition, moment.state.at)) {
        detail = {"‖ " + Text::tr("paused"), theme.late, TextStyle::SmallBold};
    } else if (role != TopicRole::Windowed) {
        detail.text = role == TopicRole::Filtered ? verdictName(Verdict::Filtered) : Text::tr("separate");
    } else if (isIdle) {
        detail.text = standingName(Standing::Idle);
    }
    paintFrame(canvas, scene, box, {Subject::Kind::Partition, partition},
               holdsBack ? Standing::HoldingBack
               : isIdle  ? Standing::Idle
                         : Standing::Active,
               14);
    paintTwoLines(canvas, box, {partitionLabel(*moment.trace, partition), theme.ink}, detail, true);
}

void paintOutput(Canvas& canvas, const Scene& scene, const QRectF& box, std::uint32_t output, const State& state) {
    const Trace& trace = *scene.moment->trace;
    const Theme& theme = canvas.theme();
    const bool isLate = output == Stage::LateRecords;
    auto count = static_cast<std::int64_t>(isLate ? trace.lateCount(state.at.arrived)
                                                  : upTo(trace.firings, state.at.step).size());
    QString noun = isLate ? verdictName(Verdict::Late) : count == 1 ? Text::tr("result") : Text::tr("results");
    if (!trace.settings().hasWindow()) {
        noun = Text::tr("printed");
        for (PartitionId partition = 0; partition < state.partitionIntake.size(); ++partition) {
            count += trace.topology.partitions[partition].role == TopicRole::Windowed
                         ? state.partitionIntake[partition].count
                         : 0;
        }
    }
    const QColor colour = isLate ? theme.late : theme.fired;
    canvas.box(box, isLate ? theme.lateTint : theme.firedTint, {colour, 1.2});
    paintTwoLines(canvas, box, {groupedNumber(count), colour, TextStyle::Bold}, {noun, colour}, true);
}

void paintFolded(Canvas& canvas, const Scene& scene, const Stage& stage) {
    const Theme& theme = canvas.theme();
    int holding = 0;
    for (std::uint32_t index = 0;
         index < stage.count && (stage.makesWatermarks || stage.kind == Stage::Kind::Partitions); ++index) {
        const bool holdsBack = stage.makesWatermarks ? scene.moment->standingOfSubtask(index) == Standing::HoldingBack
                                                     : scene.moment->partitionHoldsBack(index);
        holding += holdsBack && std::ranges::find(stage.shown, index) == stage.shown.end() ? 1 : 0;
    }
    const QRectF& box = stage.boxes.back();
    canvas.box(box, holding > 0 ? theme.blockerTint : theme.backdrop,
               {holding > 0 ? theme.blocker : theme.faint, 1, Qt::DotLine});
    paintTwoLines(canvas, box,
                  {Text::tr("%1 more").arg(groupedNumber(static_cast<std::int64_t>(stage.count - stage.shown.size()))),
                   theme.muted},
                  {holding > 0 ? Text::tr("%1 hold back").arg(groupedNumber(holding)) : QString(), theme.blocker},
                  true);
}

} // namespace

void paintStage(Canvas& canvas, const Scene& scene, const Stage& stage, const State& state) {
    const qreal widestTitle =
        canvas.width(subtaskName(static_cast<std::int64_t>(stage.count) - 1), TextStyle::SmallBold);
    for (std::size_t row = 0; row < stage.shown.size(); ++row) {
        if (stage.kind == Stage::Kind::Partitions) {
            paintPartition(canvas, scene, stage.boxes[row], stage.shown[row], state);
        } else if (stage.kind == Stage::Kind::Outputs) {
            paintOutput(canvas, scene, stage.boxes[row], stage.shown[row], state);
        } else {
            paintCard(canvas, scene, stage.boxes[row], cardOf(scene, stage, stage.shown[row], state), widestTitle);
        }
    }
    if (stage.isFolded()) {
        paintFolded(canvas, scene, stage);
    }
}

} // namespace tideline
