#include "ui/views/timeline/lane_watermarks.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "core/wording/numbers.h"
#include "ui/views/folding.h"
#include "ui/views/timeline/lane_records.h"

#include <QEasingCurve>

namespace tideline {
namespace {

constexpr qreal kTwoLineName = 28;
constexpr int kFurthestLabel = 320;

QColor tintOf(const Theme& theme, Standing standing) {
    switch (standing) {
    case Standing::HoldingBack: return theme.blockerTint;
    case Standing::Idle:
    case Standing::Behind: return withAlpha(theme.rule, 0.55);
    default: return theme.watermarkTint;
    }
}

} // namespace

qreal animatedX(const Scene& scene, const TimeScale& scale, Millis before, Millis now) {
    const qreal progress = QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(scene.phase);
    return scale.clamped(before) + (scale.clamped(now) - scale.clamped(before)) * progress;
}

LaneWatermarks::LaneWatermarks(const Scene& scene, const Lanes& lanes, const TimeScale& scale)
    : scene_(scene), moment_(*scene.moment), lanes_(lanes), scale_(scale) {
    const State& state = moment_.state;
    for (const Lane& lane : lanes.sources) {
        const bool isSubtask = lane.kind == Lane::Kind::Subtask;
        if (!isSubtask && lane.kind != Lane::Kind::Partition) {
            continue;
        }
        const Standing standing =
            isSubtask ? moment_.standingOfSubtask(lane.index) : moment_.standingOfPartition(lane.index);
        const Progress& now = (isSubtask ? state.subtasks : state.partitions)[lane.index];
        const Progress& before = (isSubtask ? moment_.before.subtasks : moment_.before.partitions)[lane.index];
        const auto pending = isSubtask ? pendingWatermark(*moment_.trace, state, static_cast<int>(lane.index))
                                       : pendingWatermark(moment_.settings(), state.partitionIntake[lane.index], now);
        const bool showsPending = !scene.concealsFuture && standing != Standing::Finished &&
                                  (scene.phase >= 1 || moment_.arriving() == kNoPosition);
        lines_.push_back({&lane, now.watermark, animatedX(scene, scale, before.watermark, now.watermark), standing,
                          showsPending ? pending : std::nullopt});
    }
}

const LaneWatermarks::Line* LaneWatermarks::lineOf(const Lane& lane) const {
    const auto line = std::ranges::find(lines_, &lane, &Line::lane);
    return line == lines_.end() ? nullptr : &*line;
}

QString LaneWatermarks::valueOf(const Line& line) const {
    const bool isNumber = line.watermark != kNoWatermark && line.watermark != kEndOfInput;
    return (isNumber ? "W " : "") + moment_.time.watermark(line.watermark);
}

void LaneWatermarks::paintLanes(Canvas& canvas) const {
    for (const Lane& lane : lanes_.sources) {
        const Line* line = lineOf(lane);
        line != nullptr ? paintLine(canvas, *line) : paintBand(canvas, lane);
    }
}

void LaneWatermarks::paintLine(Canvas& canvas, const Line& line) const {
    const Theme& theme = canvas.theme();
    const QRectF& area = line.lane->area;
    const QColor colour = standingColour(theme, line.standing);
    const bool blocksUnseen = line.standing == Standing::HoldingBack && line.watermark == kNoWatermark;
    canvas.fill({area.topLeft(), QPointF(blocksUnseen ? area.right() : line.x, area.bottom())},
                blocksUnseen ? withAlpha(theme.blockerTint, 0.55) : tintOf(theme, line.standing));
    if (!line.lane->isOpened && line.watermark != kNoWatermark) {
        const qreal y = LaneRecords::baseline(area);
        canvas.fill({area.left(), y - 0.5, area.width(), 1}, withAlpha(theme.faint, area.height() < 42 ? 0 : 0.55));
    }
    const bool isLeftOut = line.standing == Standing::Idle || line.standing == Standing::Behind;
    canvas.line({line.x, area.top()}, {line.x, area.bottom()}, {colour, 3, isLeftOut ? Qt::DotLine : Qt::SolidLine});
    canvas.reserve({line.x - 2, area.top(), 4, area.height()});
    if (line.pending && *line.pending >= scale_.earliest() && *line.pending <= scale_.latest()) {
        const qreal x = scale_(*line.pending);
        canvas.line({x, area.top()}, {x, area.bottom()}, {theme.watermark, 1.6, Qt::DashLine});
        canvas.reserve({x - 1, area.top(), 2, area.height()});
    }
}

// Each folded subtask is a thin row, lowest watermark first, so the band's edge shows how far apart they are.
void LaneWatermarks::paintBand(Canvas& canvas, const Lane& lane) const {
    const QRectF& area = lane.area;
    std::vector<std::pair<Millis, Standing>> rows;
    for (std::uint32_t subtask = 0; lane.kind == Lane::Kind::OtherSubtasks && subtask < moment_.state.subtasks.size();
         ++subtask) {
        if (!std::ranges::binary_search(lanes_.subtasksShown, subtask)) {
            rows.emplace_back(moment_.state.subtasks[subtask].watermark, moment_.standingOfSubtask(subtask));
        }
    }
    std::ranges::sort(rows);
    const std::size_t drawn = std::min(rows.size(), static_cast<std::size_t>(area.height() / 2));
    for (std::size_t row = 0; row < drawn; ++row) {
        const auto& [watermark, standing] = rows[row * rows.size() / drawn];
        const qreal height = area.height() / static_cast<qreal>(drawn);
        const QRectF passed(area.left(), area.top() + static_cast<qreal>(row) * height,
                            scale_.clamped(watermark) - area.left(), height);
        canvas.fill(passed, tintOf(canvas.theme(), standing));
        canvas.fill({passed.right() - 1, passed.top(), 2, height}, standingColour(canvas.theme(), standing));
    }
    canvas.box(area, Qt::transparent, {canvas.theme().rule, 1}, 3);
}

void LaneWatermarks::paintName(Canvas& canvas, const Lane& lane, const Line* displaced, qreal gutterLeft) const {
    const Standing standing = lineOf(lane) != nullptr ? lineOf(lane)->standing : Standing::Active;
    const Theme& theme = canvas.theme();
    const Trace& trace = *moment_.trace;
    const bool isNested = lane.kind == Lane::Kind::Partition || lane.kind == Lane::Kind::OtherPartitions;
    const QColor colour = standing == Standing::HoldingBack ? theme.blocker
                          : standing == Standing::Idle      ? theme.muted
                                                            : theme.ink;
    Label name{{}, colour, isNested ? TextStyle::Body : TextStyle::Bold};
    Label detail;
    Subject subject;
    if (lane.kind == Lane::Kind::Subtask) {
        name.text = subtaskName(lane.index);
        subject = {Subject::Kind::Subtask, lane.index};
        if (moment_.subtasksReadPartitions() && trace.topology.partitionsOf[lane.index].size() == 1) {
            detail = {partitionLabel(trace, trace.topology.partitionsOf[lane.index].front()), theme.muted};
        }
    } else if (lane.kind == Lane::Kind::Partition) {
        name.text = partitionLabel(trace, lane.index);
        subject = {Subject::Kind::Partition, lane.index};
    } else if (lane.kind == Lane::Kind::Filtered) {
        name = {verdictName(Verdict::Filtered), theme.muted, TextStyle::Body};
    } else {
        name = {Text::tr("%1 more").arg(groupedNumber(lane.folded)), theme.muted, TextStyle::Body};
        if (lane.kind == Lane::Kind::OtherSubtasks) {
            name = canvas.link(name.text);
            subject = {Subject::Kind::FoldedSubtasks, scene_.subtaskPage ? lanes_.subtasksShown.back() + 1 : 0};
        }
    }
    if (displaced != nullptr) {
        detail = {valueOf(*displaced), standingColour(theme, standing)};
    }
    const qreal left = gutterLeft + (isNested ? 12 : 0);
    const qreal room = lane.area.left() - left - 8;
    const QRectF gutter(gutterLeft - 4, lane.area.top(), lane.area.left() - gutterLeft, lane.area.height());
    if (subject.kind != Subject::Kind::None && scene_.isFocused(subject.kind, subject.index)) {
        canvas.box(gutter, theme.watermarkTint);
    }
    canvas.addHit(gutter, subject);
    if (isNested) {
        canvas.fill({gutterLeft + 3, lane.area.top() - 2, 2, lane.area.height() + 4}, theme.rule);
    }
    const qreal spread = std::min(lane.area.height() / 4, 9.0);
    const bool hasTwoLines = !detail.text.isEmpty() && lane.area.height() >= kTwoLineName;
    canvas.text({left, lane.area.center().y() - (hasTwoLines ? spread : 0)}, Qt::AlignLeft, canvas.elided(name, room));
    if (hasTwoLines) {
        canvas.text({left, lane.area.center().y() + spread}, Qt::AlignLeft, canvas.elided(detail, room));
    }
}

QString LaneWatermarks::reasonFor(const Lane& lane) const {
    if (lane.kind == Lane::Kind::Subtask) {
        const QString reason = silenceReason(moment_, static_cast<int>(lane.index));
        const bool isUnassigned =
            moment_.subtasksReadPartitions() && moment_.trace->topology.partitionsOf[lane.index].empty();
        return moment_.leading != kNoWatermark || isUnassigned ? reason : QString();
    }
    const bool isSilent = moment_.leading != kNoWatermark && moment_.state.partitionIntake[lane.index].count == 0;
    return isSilent ? Text::tr("%1 has sent nothing").arg(partitionLabel(*moment_.trace, lane.index)) : QString();
}

bool LaneWatermarks::paintLineLabels(Canvas& canvas, const Line& line) const {
    const QRectF& area = line.lane->area;
    const qreal y = line.lane->isOpened ? area.center().y() : LaneRecords::labelLine(area);
    const QString value = valueOf(line);
    const bool isPlain = line.standing == Standing::Active || line.standing == Standing::NoWatermark ||
                         line.standing == Standing::Finished;
    const QString stated = isPlain ? value : standingName(line.standing) + " · " + value;
    const QString reason = reasonFor(*line.lane);
    const QColor colour = standingColour(canvas.theme(), line.standing);
    const qreal pendingX = line.pending ? scale_.clamped(*line.pending) : line.x;

    bool isPlaced = false;
    for (const QString& text : {reason.isEmpty() ? stated : stated + " · " + reason, stated, value}) {
        const Label label{text, colour,
                          line.standing == Standing::Idle || line.standing == Standing::NoWatermark
                              ? TextStyle::Small
                              : TextStyle::SmallBold};
        const qreal width = canvas.width(label);
        std::vector<qreal> lefts;
        for (int away = 0; away < kFurthestLabel; away += 8) {
            lefts.insert(lefts.end(), {line.x - width - 7 - away, line.x + 8 + away});
        }
        isPlaced = isPlaced || canvas.place(label, y, lefts, area);
    }
    if (line.pending) {
        const QString next = moment_.time(*line.pending);
        const Label label{Text::tr("%1 on the next tick").arg(next), canvas.theme().watermark};
        if (!canvas.place(label, y, {pendingX + 6, pendingX - canvas.width(label) - 6}, area)) {
            canvas.place({next, label.colour}, y, {pendingX + 6, pendingX - canvas.width(next) - 6}, area);
        }
    }
    return isPlaced;
}

void LaneWatermarks::paintLabels(Canvas& canvas, qreal gutterLeft) const {
    for (const Lane& lane : lanes_.sources) {
        const Line* line = lineOf(lane);
        paintName(canvas, lane, line == nullptr || paintLineLabels(canvas, *line) ? nullptr : line, gutterLeft);
        if (lane.kind == Lane::Kind::OtherSubtasks) {
            const QString standings = foldedStandings(moment_, lanes_.subtasksShown);
            const bool holdsBack = standings.startsWith(standingName(Standing::HoldingBack));
            const Label label = canvas.elided({standings, holdsBack ? canvas.theme().blocker : canvas.theme().muted},
                                              lane.area.width() - 20);
            const qreal y = LaneRecords::labelLine(lane.area);
            if (!canvas.place(label, y, {lane.area.left() + 8, lane.area.right() - canvas.width(label) - 8},
                              lane.area)) {
                canvas.pill({lane.area.right() - canvas.pillWidth(label) / 2 - 2, lane.area.center().y()}, label,
                            canvas.theme().paper);
            }
        }
    }
}

} // namespace tideline
