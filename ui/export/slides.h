#pragma once

#include "ui/export/export_request.h"

namespace tideline {

/// A lesson as a deck: its title, then a slide for each beat, and another for each answer.
class Slides {
public:
    Slides(const Lesson& lesson, const Theme& theme, QSize size);

    static int countFor(const Lesson& lesson);

    QByteArray pdf(const ExportProgress& progress) const;
    QImage image(int slide) const;

private:
    struct Slide {
        BeatPicture picture;
        Paragraphs caption;
        PosterLayout layout;
    };

    void paintTitle(QPainter& painter) const;
    void paint(QPainter& painter, int slide) const;

    Theme theme_;
    QString title_;

    std::vector<Slide> slides_; ///< Those after the title.
};

} // namespace tideline
