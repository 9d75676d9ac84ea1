#include "ui/views/pipeline/traffic.h"

#include "ui/views/marks.h"

#include <set>

namespace tideline {

Traffic::Traffic(const Scene& scene, const std::vector<Stage>& stages)
    : scene_(scene), moment_(*scene.moment), stages_(stages) {
    for (const QPainterPath& edge : routeOf(moment_.arriving())) {
        legs_.push_back({Cargo::Record, legs_.size() + 1, {edge}});
    }
    addResultLeg(moment_.firedOnArrival());
    addWatermarkLegs();
    addResultLeg(moment_.firedByWatermark());
}

std::vector<QPainterPath> Traffic::routeOf(Position position) const {
    std::vector<QPainterPath> route;
    for (std::size_t next = 1; next < stages_.size(); ++next) {
        const auto from = stopOf(*moment_.trace, position, stages_[next - 1]);
        const auto to = stopOf(*moment_.trace, position, stages_[next]);
        const bool isFate = stages_[next].kind == Stage::Kind::Outputs;
        if (from && to && (!isFate || position < moment_.state.at.arrived)) {
            route.push_back(edgeBetween(stages_[next - 1].boxOf(*from), stages_[next].boxOf(*to)));
        }
    }
    return route;
}

void Traffic::addWatermarkLegs() {
    const auto maker =
        static_cast<std::size_t>(std::ranges::find_if(stages_, &Stage::makesWatermarks) - stages_.begin());
    std::set<const QRectF*> senders;
    bool minimumRose = false;
    for (const Change& change : during(moment_.trace->changes, moment_.step())) {
        if (change.kind() == ChangeKind::Rose && change.holder() == Holder::Subtask) {
            senders.insert(&stages_[maker].boxOf(change.index()));
        }
        minimumRose = minimumRose || (change.kind() == ChangeKind::Rose && change.holder() == Holder::Minimum);
    }
    for (std::size_t into = maker + 1; into + 1 < stages_.size() && (into == maker + 1 || minimumRose); ++into) {
        Leg leg{Cargo::Watermark, into, {}};
        for (const QRectF& from : stages_[into - 1].boxes) {
            for (const QRectF& to : stages_[into].boxes) {
                if (into > maker + 1 || senders.contains(&from)) {
                    leg.edges.push_back(edgeBetween(from, to));
                }
            }
        }
        if (!leg.edges.empty()) {
            legs_.push_back(std::move(leg));
        }
    }
}

void Traffic::addResultLeg(std::span<const Firing> firings) {
    const Trace& trace = *moment_.trace;
    std::set<const QRectF*> senders;
    for (const Firing& firing : firings.first(std::min<std::size_t>(firings.size(), 5000))) {
        senders.insert(
            &stages_[stages_.size() - 2].boxOf(trace.topology.windowSubtaskOf[trace.windows[firing.window].key]));
    }
    Leg leg{Cargo::Result, stages_.size() - 1, {}};
    for (const QRectF* from : senders) {
        leg.edges.push_back(edgeBetween(*from, stages_.back().boxOf(Stage::Results)));
    }
    if (!leg.edges.empty()) {
        legs_.push_back(std::move(leg));
    }
}

std::size_t Traffic::currentLeg() const {
    return static_cast<std::size_t>(scene_.phase * static_cast<qreal>(legs_.size()));
}

const State& Traffic::stateIn(std::size_t stage) const {
    for (std::size_t leg = currentLeg(); leg < legs_.size(); ++leg) {
        if (legs_[leg].into == stage) {
            return moment_.before;
        }
    }
    return moment_.state;
}

void Traffic::paintRoutes(Canvas& canvas) const {
    for (const Position position : {moment_.arriving(), scene_.selectedPosition()}) {
        for (const QPainterPath& edge : routeOf(position)) {
            canvas.path(edge, {canvas.theme().keyColour(moment_.trace->key(position)),
                               position == moment_.arriving() ? 2.2 : 4});
        }
    }
}

void Traffic::paintLeg(Canvas& canvas, const Leg& leg, qreal progress) const {
    const Theme& theme = canvas.theme();
    QList<QRectF> bars;
    for (const QPainterPath& edge : leg.edges) {
        const QPointF point = edge.pointAtPercent(progress);
        if (leg.cargo == Cargo::Watermark) {
            bars += QRectF(point.x() - 2, point.y() - 7, 4, 14);
        } else if (leg.cargo == Cargo::Result) {
            drawFiringMark(canvas, point, 8);
        } else {
            const Position position = moment_.arriving();
            const QString text = MarkTexts(moment_.trace->records())(moment_.trace->timestamp(position));
            const Verdict verdict = &leg == &legs_.back() || scene_.phase >= 1
                                        ? moment_.trace->passages[position].verdict
                                        : Verdict::InOrder;
            const qreal radius = text.isEmpty() ? 8 : kFullMarkRadius;
            canvas.circle(point, radius + 2, theme.paper);
            drawRecord(canvas, point, {verdict, theme.keyColour(moment_.trace->key(position)), radius, text});
            canvas.addHit({point.x() - radius, point.y() - radius, 2 * radius, 2 * radius},
                          {Subject::Kind::Record, moment_.trace->recordAt(position)});
        }
    }
    canvas.fill(bars, theme.watermark);
}

void Traffic::paintTravellers(Canvas& canvas) const {
    if (const std::size_t leg = currentLeg(); leg < legs_.size()) {
        paintLeg(canvas, legs_[leg], scene_.phase * static_cast<qreal>(legs_.size()) - static_cast<qreal>(leg));
        return;
    }
    for (std::size_t leg = 0; leg < legs_.size(); ++leg) {
        if (leg + 1 == legs_.size() || legs_[leg + 1].cargo != legs_[leg].cargo) {
            paintLeg(canvas, legs_[leg], legs_[leg].cargo == Cargo::Watermark ? 0.85 : 0.5);
        }
    }
}

} // namespace tideline
