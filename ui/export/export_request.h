#pragma once

#include "core/lessons/lesson.h"
#include "ui/export/poster.h"

namespace tideline {

enum class ExportKind { Png, Svg, Pdf, Gif, StepsPage, LessonPage, Handout, Slides, SlidePictures };

struct StepRange {
    Step first;
    Step last;

    std::int64_t count() const { return std::int64_t{last} - first + 1; }
};

constexpr QSize kDefaultPictureSize(1920, 1080);
constexpr QSize kDefaultGifSize(1280, 720);
constexpr int kMostPictureSide = 10'000;
constexpr int kMostGifSide = 4096;
constexpr int kMostNumberedPictures = 1000;
/// A GIF or a web page shows this many steps of a longer range, evenly spaced.
constexpr int kMostStepsShown = 120;

/// Told how far an export has come. It may throw, which abandons the export and leaves no file.
using ExportProgress = std::function<void(qsizetype done, qsizetype total)>;

/// What to export, from the window or the command line.
struct ExportRequest {
    Scene scene;
    ViewKind view = ViewKind::Timeline;
    ExportKind kind = ExportKind::Png;
    QSize size = kDefaultPictureSize;
    /// Makes a still into numbered pictures. A GIF or a page of steps has the whole run without it.
    std::optional<StepRange> steps = {};
    std::optional<Lesson> lesson = {}; ///< Needed for a lesson's page, handout and slides.

    bool isStill() const { return kind == ExportKind::Png || kind == ExportKind::Svg || kind == ExportKind::Pdf; }
    bool isSlides() const { return kind == ExportKind::Slides || kind == ExportKind::SlidePictures; }
    bool isOfLesson() const { return kind == ExportKind::LessonPage || kind == ExportKind::Handout || isSlides(); }
    bool hasSize() const { return isStill() || isSlides() || kind == ExportKind::Gif; }
    /// "png", "html".
    QString suffix() const;
    StepRange range() const;
    /// Whether steps of the range are left out.
    bool isSampled() const { return !isStill() && !isOfLesson() && range().count() > kMostStepsShown; }
    /// Says so if they are; otherwise empty.
    QString samplingNote() const;

    /// Throws Error if it is past a limit.
    void check() const;
    /// The steps to draw, in order.
    std::vector<Step> shownSteps() const;
    /// The scene at rest at a step, with the other run of a comparison at the same record.
    Scene sceneAt(Step step) const;
    /// One that suits every step shown.
    PosterLayout layout(const ExportProgress& progress) const;
};

/// A beat's picture: with its question and nothing that gives the answer away, or else with its answer.
struct BeatPicture {
    BeatPicture(const Beat& beat, bool answered, const Theme& theme);

    Scene scene;
    ViewKind view;
};

} // namespace tideline
