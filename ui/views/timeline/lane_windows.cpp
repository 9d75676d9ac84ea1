#include "ui/views/timeline/lane_windows.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

constexpr std::size_t kMostBoxes = 90;
constexpr int kMostRows = 6;
constexpr qreal kSweptAt = 0.6; ///< When, in a step's animation, its effects show.
constexpr qreal kPadding = 5;
constexpr qreal kHorizonRoom = 9;

/// In full, then in brief. Without allowed lateness every firing purges, so the firing is what there is to tell.
QStringList stateNames(WindowPhase phase, const Settings& settings) {
    switch (phase) {
    case WindowPhase::Fired: return {phaseName(phase), Text::tr("kept")};
    case WindowPhase::Purged:
        return {Text::tr("fired, purged"), settings.lateness() > 0 ? phaseName(phase) : Text::tr("fired")};
    default: return {phaseName(phase)};
    }
}

} // namespace

LaneWindows::LaneWindows(const Scene& scene, const Lanes& lanes, const TimeScale& scale)
    : scene_(scene), moment_(*scene.moment), lanes_(lanes), scale_(scale), contents_(lanes.keys.size()) {
    if (!lanes.keys.empty()) {
        gather();
    }
    if (const Position selected = scene.selectedPosition(); selected != kNoPosition) {
        ofSelectedRecord_ = moment_.windows.windowsOf(selected);
    }
}

void LaneWindows::gather() {
    const auto pixels = static_cast<std::size_t>(lanes_.keyArea.width()) + 3;
    for (Contents& contents : contents_) {
        contents.edges.fill(std::vector<int>(pixels));
    }
    std::vector<std::uint8_t> laneOfKey(moment_.trace->records().keys.distinct.size(),
                                        static_cast<std::uint8_t>(contents_.size() - 1));
    for (std::size_t lane = 0; lane < lanes_.keysShown.size(); ++lane) {
        laneOfKey[lanes_.keysShown[lane]] = static_cast<std::uint8_t>(lane);
    }
    const Millis earliest = scale_.earliest();
    const Millis latest = scale_.latest();
    const qreal left = lanes_.keyArea.left();
    std::pair<Millis, Millis> bounds(1, 0); // neighbours usually share theirs
    std::pair<std::size_t, std::size_t> columns;
    for (WindowId id = 0; id < moment_.windows.size(); ++id) {
        const WindowView window = moment_.windows[id];
        if (window.end < earliest || window.start > latest) {
            continue;
        }
        Contents& contents = contents_[laneOfKey[window.key]];
        if (contents.few.size() <= kMostBoxes) {
            contents.few.push_back(window);
        }
        if (const auto phase = static_cast<std::size_t>(window.phase); phase < kPhases) {
            ++contents.counts[phase];
            if (bounds != std::pair(window.start, window.end)) {
                bounds = {window.start, window.end};
                columns = {static_cast<std::size_t>(scale_.clamped(window.start) - left),
                           static_cast<std::size_t>(scale_.clamped(window.end) - left) + 1};
            }
            ++contents.edges[phase][columns.first];
            --contents.edges[phase][columns.second];
        }
    }
}

bool LaneWindows::isStrip(std::size_t lane) const {
    return lanes_.keys[lane].kind == Lane::Kind::OtherKeys || contents_[lane].few.size() > kMostBoxes ||
           lanes_.windowRows > kMostRows;
}

void LaneWindows::paintBoxes(Canvas& canvas, qreal gutterLeft) {
    for (std::size_t index = 0; index < contents_.size(); ++index) {
        const Lane& lane = lanes_.keys[index];
        paintName(canvas, lane, gutterLeft);
        if (isStrip(index)) {
            paintStrip(canvas, lane, contents_[index]);
            continue;
        }
        // Purged sessions go under the live ones that may cover them, and the outlines of merged ones on top.
        for (const WindowPhase phase :
             {WindowPhase::Purged, WindowPhase::Fired, WindowPhase::Open, WindowPhase::MergedAway}) {
            for (const WindowView& window : contents_[index].few) {
                if (window.phase == phase) {
                    paintBox(canvas, lane, window);
                }
            }
        }
    }
}

void LaneWindows::paintName(Canvas& canvas, const Lane& lane, qreal gutterLeft) const {
    const Theme& theme = canvas.theme();
    const QRectF gutter(gutterLeft - 4, lane.area.top(), lane.area.left() - gutterLeft, lane.area.height());
    const qreal y = gutter.center().y();
    const Subject subject = lane.kind == Lane::Kind::Key
                                ? Subject{Subject::Kind::Key, lane.index}
                                : Subject{Subject::Kind::FoldedKeys, scene_.keyPage ? lanes_.keysShown.back() + 1 : 0};
    if (scene_.isFocused(subject.kind, subject.index)) {
        canvas.box(gutter, theme.watermarkTint);
    }
    canvas.addHit(gutter, subject);
    if (lane.kind == Lane::Kind::Key) {
        canvas.circle({gutterLeft + 6, y}, 6, theme.keyColour(lane.index));
        canvas.text({gutterLeft + 18, y}, Qt::AlignLeft,
                    canvas.elided({keyLabel(moment_.trace->keyText(lane.index)), theme.ink, TextStyle::Bold},
                                  gutter.width() - 26));
    } else {
        canvas.text(
            {gutterLeft, y}, Qt::AlignLeft,
            canvas.elided(canvas.link(Text::tr("%1 more").arg(groupedNumber(lane.folded))), gutter.width() - 8));
    }
}

void LaneWindows::paintStrip(Canvas& canvas, const Lane& lane, const Contents& contents) const {
    const QColor colour = lane.kind == Lane::Kind::Key ? canvas.theme().keyColour(lane.index) : canvas.theme().muted;
    const auto pixels = static_cast<int>(contents.edges[0].size());
    std::array<int, kPhases> covering{};
    std::size_t runPhase = kPhases;
    for (int x = 0, runStart = 0; x < pixels; ++x) {
        std::size_t phase = kPhases;
        for (std::size_t each = kPhases; each-- > 0;) {
            covering[each] += contents.edges[each][x];
            phase = covering[each] > 0 ? each : phase; // an open window shows over one that has fired
        }
        if (phase == runPhase) {
            continue;
        }
        if (runPhase != kPhases) {
            const QRectF run(lane.area.left() + runStart, lane.area.top() + 3, std::max(x - runStart - 2, 1),
                             lane.area.height() - 6);
            drawWindowBox(canvas, run, static_cast<WindowPhase>(runPhase), colour);
        }
        runPhase = phase;
        runStart = x;
    }
}

void LaneWindows::paintBox(Canvas& canvas, const Lane& lane, const WindowView& window) {
    const Settings& settings = moment_.settings();
    const Window& record = moment_.trace->windows[window.id];
    const qreal horizonRoom =
        settings.lateness() > 0 || settings.windowKind() == WindowKind::Session ? kHorizonRoom / lanes_.windowRows : 0;
    const qreal rowHeight = lane.area.height() / lanes_.windowRows;
    const Millis row =
        lanes_.windowRows == 1
            ? 0
            : floorMod((window.start - settings[Field::Offset]) / settings[Field::Slide], lanes_.windowRows);
    const qreal left = scale_.clamped(window.start) + 1.5;
    QRectF area(left, lane.area.top() + static_cast<qreal>(row) * rowHeight + 1.5,
                std::max(scale_.clamped(window.end) - 1.5 - left, 2.0), rowHeight - 3 - horizonRoom);
    if (window.phase == WindowPhase::MergedAway) {
        area = {area.left(), area.bottom() + 3, area.width(), kHorizonRoom - 1};
    }
    const Firing* firing = moment_.windows.latestFiring(window.id);
    const bool changesNow = (firing != nullptr && firing->step == moment_.step()) || record.closed == moment_.step() ||
                            record.opened == moment_.step();
    const bool isFocused = scene_.isFocused(Subject::Kind::Window, window.id) ||
                           std::ranges::find(ofSelectedRecord_, window.id) != ofSelectedRecord_.end();
    // Until the watermark has swept past it, a window keeps its earlier look.
    const bool awaitsSweep = scene_.phase < kSweptAt && window.phase != WindowPhase::MergedAway &&
                             settings.hasEventTimeWindow() && window.end - 1 > moment_.before.minimum.watermark;
    WindowView shown = window;
    shown.phase = awaitsSweep ? WindowPhase::Open : window.phase;

    canvas.painter().setOpacity(record.opened == moment_.step() ? scene_.phase : 1);
    drawWindowBox(canvas, area, shown.phase, canvas.theme().keyColour(window.key),
                  isFocused                    ? 2
                  : changesNow && !awaitsSweep ? 1
                                               : 0);
    canvas.painter().setOpacity(1);
    if (shown.phase == WindowPhase::Fired) {
        const Stroke stroke{canvas.theme().fired, 2};
        const QPointF end(scale_.clamped(window.end - 1 + settings.lateness()), area.bottom() + 1 + horizonRoom / 2);
        canvas.line({area.right() - 3, end.y()}, end, stroke);
        canvas.line(end - QPointF(0, 4), end + QPointF(0, 4), stroke);
    }
    canvas.addHit(area, {Subject::Kind::Window, window.id});
    if (window.phase != WindowPhase::MergedAway && area.width() > 18 && area.height() >= Canvas::kLineHeight - 1) {
        labelled_.push_back({shown, area});
    }
}

QStringList LaneWindows::wordings(const WindowView& window, std::uint32_t count) const {
    const Firing* firing = moment_.windows.latestFiring(window.id);
    if (window.phase == WindowPhase::Open || firing == nullptr) {
        const QString open = phaseName(WindowPhase::Open) + " · ";
        return {open + recordCount(count), open + groupedNumber(count), groupedNumber(count)};
    }
    const QString result = resultText(moment_.settings(), *firing);
    const QStringList states = stateNames(window.phase, moment_.settings());
    return {"✓ " + states.front() + " · " + result, "✓ " + states.back() + " · " + result, "✓ " + result,
            "✓ " + valueText(firing->result), "✓"};
}

QRectF LaneWindows::uncovered(std::size_t box) const {
    QRectF area = labelled_[box].area;
    for (const Box& above : std::span(labelled_).subspan(box + 1)) {
        if (above.window.key != labelled_[box].window.key) {
            break; // the next lane
        }
        if (above.area.intersects(area)) {
            above.area.center().x() < area.center().x() ? area.setLeft(above.area.right())
                                                        : area.setRight(above.area.left());
        }
    }
    return area;
}

void LaneWindows::paintLabels(Canvas& canvas, qreal lineX) const {
    const Theme& theme = canvas.theme();
    std::vector<WindowId> ids;
    ids.reserve(labelled_.size());
    for (const Box& box : labelled_) {
        ids.push_back(box.window.id);
    }
    std::vector<std::uint32_t> counts = moment_.windows.counts(ids);
    if (scene_.phase < kSweptAt && moment_.arriving() != kNoPosition) { // the record is still on its way
        for (std::size_t i = 0; i < ids.size(); ++i) {
            counts[i] -= moment_.windows.holds(ids[i], moment_.arriving()) ? 1 : 0;
        }
    }
    // Topmost first, so that a covered session gives way.
    for (std::size_t i = labelled_.size(); i-- > 0;) {
        const WindowView& window = labelled_[i].window;
        QRectF room = uncovered(i).adjusted(kPadding, 0, -kPadding, 0);
        if (lineX > room.left() - kPadding && lineX < room.right() + kPadding) {
            lineX < room.center().x() ? room.setLeft(lineX + kPadding) : room.setRight(lineX - kPadding);
        }
        const Label state{canvas.firstThatFits(wordings(window, counts[i]), room.width(), TextStyle::SmallBold),
                          window.phase == WindowPhase::Open ? theme.ink : theme.fired, TextStyle::SmallBold};
        const bool hasTwoLines = room.height() >= 2 * Canvas::kLineHeight + 2;
        const qreal stateWidth = canvas.width(state);
        // Where the bounds do not fit, the upper line names the state if the lower could not.
        const bool namesState = state.text.contains(" · ");
        const QStringList uppers =
            QStringList{windowText(moment_, window.start, window.end)} +
            (namesState || !hasTwoLines ? QStringList() : stateNames(window.phase, moment_.settings()));
        const Label bounds{canvas.firstThatFits(uppers, room.width() - (hasTwoLines ? 0 : stateWidth + 10)),
                           theme.muted};
        const qreal spread = hasTwoLines && !bounds.text.isEmpty() ? std::min(room.height() / 4, 10.0) : 0;
        const QRectF limits = room.adjusted(-1, 0, 1, 0);
        canvas.place(state, room.center().y() + spread, {room.right() - stateWidth}, limits);
        canvas.place(bounds, room.center().y() - spread,
                     {hasTwoLines ? room.right() - canvas.width(bounds) : room.left()}, limits);
    }
    for (std::size_t lane = 0; lane < contents_.size(); ++lane) {
        QStringList parts;
        for (std::size_t phase = kPhases; isStrip(lane) && phase-- > 0;) {
            if (const std::size_t count = contents_[lane].counts[phase]; count > 0) {
                parts += Text::tr("%1: %2").arg(phaseName(static_cast<WindowPhase>(phase)),
                                                groupedNumber(static_cast<std::int64_t>(count)));
            }
        }
        if (!parts.isEmpty()) {
            const QRectF& area = lanes_.keys[lane].area;
            const Label label{parts.join(" · "), theme.ink};
            const qreal half = canvas.pillWidth(label) / 2 + kPadding;
            canvas.pill(
                {lineX > area.center().x() ? area.left() + half + 20 : area.right() - half - 20, area.center().y()},
                label, theme.paper);
        }
    }
}

} // namespace tideline
