#include "ui/views/pipeline/inputs_card.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "ui/views/folding.h"

namespace tideline {

void paintInputs(Canvas& canvas, const Scene& scene, const QRectF& area, const QRectF& receiver) {
    constexpr qreal kRow = 20;
    constexpr qreal kPadding = 8;
    const Moment& moment = *scene.moment;
    const Theme& theme = canvas.theme();
    const auto shown = chooseSubtasks(scene, static_cast<std::size_t>(std::clamp(area.height() / kRow - 2, 2.0, 12.0)));
    std::vector<Label> lines = {{Text::tr("Its watermark is the minimum of:"), theme.ink, TextStyle::SmallBold}};
    for (const std::uint32_t subtask : shown) {
        const Progress& input = moment.state.subtasks[subtask];
        const Standing standing = moment.standingOfSubtask(subtask);
        const bool isMinimum = isAtMinimum(input, moment.state.minimum);
        const bool isLeftOut = standing == Standing::Idle || standing == Standing::Behind;
        const QString remark = isMinimum   ? "  ← " + Text::tr("minimum")
                               : isLeftOut ? "  (" + standingName(standing) + ")"
                                           : QString();
        lines.push_back({Text::tr("%1: %2").arg(subtaskName(subtask), moment.time.watermark(input.watermark)) + remark,
                         isMinimum   ? theme.blocker
                         : isLeftOut ? theme.muted
                                     : theme.ink,
                         isMinimum ? TextStyle::SmallBold : TextStyle::Small});
    }
    if (shown.size() < moment.state.subtasks.size()) {
        lines.push_back(canvas.elided({"… " + foldedStandings(moment, shown), theme.muted}, 300));
    }
    qreal width = 0;
    for (const Label& line : lines) {
        width = std::max(width, canvas.width(line) + 2 * kPadding);
    }
    QRectF card(0, 0, width, static_cast<qreal>(lines.size()) * kRow + kPadding);
    card.moveRight(std::max(receiver.left() - 10, area.left() + width));
    card.moveTop(
        std::max(area.top(), std::min(receiver.center().y() - card.height() / 2, area.bottom() - card.height())));
    canvas.box(card, theme.paper, {theme.watermark, 2});
    for (std::size_t row = 0; row < lines.size(); ++row) {
        canvas.text({card.left() + kPadding, card.top() + kPadding / 2 + (static_cast<qreal>(row) + 0.5) * kRow},
                    Qt::AlignLeft, lines[row]);
    }
}

} // namespace tideline
