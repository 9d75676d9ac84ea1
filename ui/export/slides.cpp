#include "ui/export/slides.h"

#include "core/base/text.h"
#include "ui/export/pdf.h"

#include <QPainter>

namespace tideline {
namespace {

constexpr qreal kCaptionZoom = 1.3;
constexpr qreal kTitleZoom = 2.4;

} // namespace

Slides::Slides(const Lesson& lesson, const Theme& theme, QSize size) : theme_(theme), title_(lesson.title()) {
    for (int index = 0; index < lesson.beatCount(); ++index) {
        const Beat beat = lesson.beat(index);
        const Label heading{title_ + " · " + Text::tr("%1 of %2").arg(index + 1).arg(lesson.beatCount()), theme.muted};
        const Paragraphs asked = {heading,
                                  {beat.changes, theme.watermark, TextStyle::SmallBold},
                                  {beat.text, theme.ink, TextStyle::Body},
                                  {beat.question, theme.watermark, TextStyle::Title}};
        const Paragraphs answered = {
            heading, {beat.question, theme.watermark, TextStyle::Bold}, {beat.answer, theme.ink, TextStyle::Title}};
        const BeatPicture picture(beat, false, theme);
        const PosterLayout layout(size, picture.scene, {asked, answered}, kCaptionZoom);
        slides_.push_back({picture, asked, layout});
        if (beat.asks()) {
            slides_.push_back({BeatPicture(beat, true, theme), answered, layout});
        }
    }
}

int Slides::countFor(const Lesson& lesson) {
    int count = 1;
    for (int index = 0; index < lesson.beatCount(); ++index) {
        count += lesson.beat(index).asks() ? 2 : 1;
    }
    return count;
}

void Slides::paintTitle(QPainter& painter) const {
    const PosterLayout& layout = slides_.front().layout;
    const Paragraphs text = {{title_, theme_.ink, TextStyle::Title}}; // a summary would give the answers away
    const qreal width = layout.content.width() * 0.9 / kTitleZoom;
    const qreal height = paragraphsHeight(theme_, width, text);
    const qreal zoom = layout.zoom * std::min(kTitleZoom, layout.content.height() / std::max(height, 1.0));
    painter.save();
    painter.fillRect(QRectF({}, layout.size), theme_.paper);
    painter.translate(layout.size.width() / 2, layout.size.height() / 2);
    painter.scale(zoom, zoom);
    Canvas canvas(painter, theme_);
    writeParagraphs(canvas, {-width / 2, -height / 2, width, height}, text);
    painter.restore();
}

void Slides::paint(QPainter& painter, int slide) const {
    if (slide == 0) {
        paintTitle(painter);
        return;
    }
    const auto& [picture, caption, layout] = slides_[slide - 1];
    Figure figure(picture.view);
    paintPoster(painter, layout, figure, picture.scene, caption);
}

QByteArray Slides::pdf(const ExportProgress& progress) const {
    const int count = static_cast<int>(slides_.size()) + 1;
    return pdfOf(pageOfPixels(slides_.front().layout.size), title_, count, [&](QPainter& painter, int slide) {
        progress(slide, count);
        paint(painter, slide);
    });
}

QImage Slides::image(int slide) const {
    const PosterLayout& layout = slides_[std::max(slide - 1, 0)].layout;
    return imageOf(layout.size.toSize(), layout.zoom, [&](QPainter& painter) { paint(painter, slide); });
}

} // namespace tideline
