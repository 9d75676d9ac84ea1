#include "ui/export/export_request.h"

#include "core/base/error.h"
#include "core/wording/numbers.h"

namespace tideline {

QString ExportRequest::suffix() const {
    switch (kind) {
    case ExportKind::Png:
    case ExportKind::SlidePictures: return "png";
    case ExportKind::Svg: return "svg";
    case ExportKind::Gif: return "gif";
    case ExportKind::Pdf:
    case ExportKind::Handout:
    case ExportKind::Slides: return "pdf";
    default: return "html";
    }
}

StepRange ExportRequest::range() const {
    const Step step = scene.moment->step();
    return steps.value_or(isStill() ? StepRange{step, step} : StepRange{0, scene.moment->trace->lastStep()});
}

QString ExportRequest::samplingNote() const {
    return isSampled() ? Text::tr("Of these %1 steps, %2 are shown, evenly spaced. A shorter range shows every one.")
                             .arg(groupedNumber(range().count()), groupedNumber(kMostStepsShown))
                       : QString();
}

void ExportRequest::check() const {
    if (isOfLesson() && !lesson) {
        throw Error(Text::tr("This scenario has no lesson, so it has no questions for a handout or slides."));
    }
    const int mostSide = kind == ExportKind::Gif ? kMostGifSide : kMostPictureSide;
    if (hasSize() && (size.isEmpty() || std::max(size.width(), size.height()) > mostSide)) {
        throw Error(
            Text::tr("Each side of the picture must be from 1 pixel to the limit of %1.").arg(groupedNumber(mostSide)));
    }
    if (range().count() < 1) {
        throw Error(Text::tr("The first step comes after the last."));
    }
    if (isStill() && range().count() > kMostNumberedPictures) {
        throw Error(Text::tr("That is %1 pictures, and the limit is %2. Choose fewer steps.")
                        .arg(groupedNumber(range().count()), groupedNumber(kMostNumberedPictures)));
    }
}

std::vector<Step> ExportRequest::shownSteps() const {
    const StepRange all = range();
    const std::int64_t count = isSampled() ? kMostStepsShown : all.count();
    std::vector<Step> shown = {all.first};
    for (std::int64_t index = 1; index < count; ++index) {
        shown.push_back(static_cast<Step>(all.first + index * (all.count() - 1) / (count - 1)));
    }
    return shown;
}

Scene ExportRequest::sceneAt(Step step) const {
    Scene still = scene;
    still.phase = 1;
    still.hovered = {};
    still.concealsFuture = scene.concealsFuture && isStill() && !steps;
    if (step != scene.moment->step()) {
        still.moment = std::make_shared<const Moment>(scene.moment->trace, step);
        still.pinned = scene.pinned ? still.moment->counterpartIn(scene.pinned->trace) : nullptr;
    }
    return still;
}

PosterLayout ExportRequest::layout(const ExportProgress& progress) const {
    const std::vector<Step> shown = shownSteps();
    QList<Paragraphs> captions;
    for (const Step step : shown) {
        progress(0, std::ssize(shown));
        captions += captionOf(sceneAt(step));
    }
    return {size, scene, captions};
}

BeatPicture::BeatPicture(const Beat& beat, bool answered, const Theme& theme)
    : scene(Scene::still(beat.trace, answered ? beat.answerStep : beat.questionStep, theme)), view(beat.view) {
    scene.concealsFuture = beat.asks() && !answered;
}

} // namespace tideline
