#include "ui/views/timeline/arrival_queue.h"

#include "core/base/text.h"
#include "core/wording/field_names.h"
#include "ui/views/marks.h"

namespace tideline {

QPointF paintQueue(Canvas& canvas, const QRectF& strip, qreal gutterWidth, const Scene& scene) {
    constexpr Position kMost = 5;
    const Trace& trace = *scene.moment->trace;
    const Theme& theme = canvas.theme();
    const qreal y = strip.center().y() - 2;
    const Label title{Text::tr("Next to arrive"), theme.muted};
    qreal x = strip.left() + std::max(gutterWidth, canvas.width(title) + 10);
    const QPointF first(x + kFullMarkRadius, y);
    const Position next = scene.moment->state.at.arrived;
    canvas.text({strip.left(), y}, Qt::AlignLeft, title);
    if (next == trace.schedule->size()) {
        canvas.text({x, y}, Qt::AlignLeft, {Text::tr("none"), theme.muted});
    }
    for (Position position = next; position < std::min(next + kMost, trace.schedule->size()); ++position) {
        const QColor colour = theme.keyColour(trace.key(position));
        const std::string& key = trace.keyText(trace.key(position));
        const QString name = key.empty() ? QString() : canvas.elided({keyLabel(key), colour}, 64).text + ", ";
        const Label label{name + scene.moment->time(trace.timestamp(position)), colour,
                          position == next ? TextStyle::SmallBold : TextStyle::Small};
        const qreal width = canvas.pillWidth(label);
        if (x + width > strip.right()) {
            break;
        }
        const QRectF pill = canvas.pill({x + width / 2, y}, label, withAlpha(colour, 0.1),
                                        {position == next ? colour : Qt::transparent, 1.2});
        canvas.addHit(pill, {Subject::Kind::Record, trace.recordAt(position)});
        x += width + 6;
    }
    return first;
}

} // namespace tideline
