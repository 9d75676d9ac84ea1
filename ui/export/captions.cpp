#include "ui/export/captions.h"

#include "core/base/text.h"
#include "core/explain/comparison.h"
#include "core/explain/explanation.h"
#include "core/explain/state_names.h"
#include "core/lessons/catalogue.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

constexpr QStringView kSeparator = u"  ·  ";

QStringList topicParts(const Scenario& scenario) {
    constexpr std::size_t kMostNamed = 4;
    QStringList parts;

    for (const Topic& topic : scenario.topics()) {

        const QString count = partitionCount(topic.partitions());
        parts += Text::tr("%1: %2").arg(
            Text::tr("Topic %1").arg(keyLabel(topic.name)),
            topic.role() == TopicRole::Windowed ? count : Text::tr("%1 (%2)").arg(count, roleLabel(topic.role())));
    }
    if (scenario.topics().size() > kMostNamed) {
        parts = {
            Text::tr("%1 topics with %2").arg(groupedNumber(parts.size()), partitionCount(scenario.partitionCount()))};
    }
    if (!scenario.pauses.empty()) {
        parts += Text::tr("Pauses: %1").arg(scenario.pauses.size());
    }
    return parts;
}

} // namespace

Paragraphs captionOf(const Scene& scene) {
    constexpr qreal kTitleRoom = 700;
    const Theme& theme = scene.theme;
    const Explanation explanation = explain(*scene.moment);
    const QString title =
        QFontMetricsF(theme.pictureFont(TextStyle::Small))
            .elidedText(titleOf(scene.moment->trace->scenario).simplified(), Qt::ElideRight, kTitleRoom);
    return {{title.isEmpty() ? explanation.heading : title + " · " + explanation.heading, theme.muted},
            {explanation.headline, theme.ink, TextStyle::Title},
            {explanation.notesText(!scene.concealsFuture), theme.watermark, TextStyle::Body}};
}

Paragraphs settingsOf(const Scene& scene, qreal width) {
    const QFontMetricsF metrics(scene.theme.pictureFont(TextStyle::Small));
    const Moment& moment = *scene.moment;
    Paragraphs lines;
    for (const QString& part : mainSettings(moment.settings()) + topicParts(moment.trace->scenario)) {
        if (!lines.isEmpty() && metrics.horizontalAdvance(lines.back().text + kSeparator.toString() + part) < width) {
            lines.back().text.append(kSeparator).append(part);
        } else {
            lines += {part, scene.theme.muted};
        }
    }
    if (scene.pinned) { // the figure's banner has one line for these, and may shorten them
        lines +=
            {Text::tr("%1: %2").arg(Text::tr("Run A"), contrastOf(*scene.pinned, moment).settings), scene.theme.muted};
    }
    return lines;
}

qreal writeParagraphs(Canvas& canvas, const QRectF& area, const Paragraphs& paragraphs) {
    constexpr int kMostLines = 30;
    qreal height = 0;
    for (const Label& paragraph : paragraphs) {
        for (const QString& part : paragraph.text.split(u'\n')) {
            height +=
                canvas.paragraph(area.translated(0, height), {part, paragraph.colour, paragraph.style}, kMostLines);
        }
    }
    return height;
}

qreal paragraphsHeight(const Theme& theme, qreal width, const Paragraphs& paragraphs) {
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    Canvas canvas(painter, theme);
    return writeParagraphs(canvas, {0, 0, width, 0}, paragraphs);
}

} // namespace tideline
