#include "ui/export/exporter.h"

#include "core/base/files.h"
#include "core/lessons/catalogue.h"
#include "ui/export/animation.h"
#include "ui/export/file_set.h"
#include "ui/export/handout.h"
#include "ui/export/pdf.h"
#include "ui/export/slides.h"
#include "ui/export/svg.h"
#include "ui/export/web_page.h"

#include <QBuffer>
#include <QFileInfo>

namespace tideline {
namespace {

QByteArray pngOf(const QImage& image) {
    QBuffer png;
    if (!image.save(&png, "PNG")) {
        throw std::bad_alloc();
    }
    return png.data();
}

QByteArray stillBytes(ExportKind kind, const PosterLayout& layout, Figure& figure, const Scene& scene) {
    const auto paint = [&](QPainter& painter) { paintPoster(painter, layout, figure, scene, captionOf(scene)); };
    const QString title = titleOf(scene.moment->trace->scenario);
    if (kind == ExportKind::Svg) {
        return svgOf(layout.size.toSize(), title, scene.theme, paint).toUtf8();
    }
    if (kind == ExportKind::Pdf) {
        return pdfOf(pageOfPixels(layout.size), title, 1, [&](QPainter& painter, int) { paint(painter); });
    }
    return pngOf(posterImage(layout, figure, scene));
}

void writeStills(ExportRequest request, const QString& path, const ExportProgress& progress) {
    if (request.kind == ExportKind::Pdf) {
        request.scene.theme = withPdfFonts(request.scene.theme);
    }
    const std::vector<Step> steps = request.shownSteps();
    const PosterLayout layout = request.layout(progress);
    Figure figure(request.view);
    const auto bytesOf = [&](qsizetype index) {
        progress(index, std::ssize(steps));
        return stillBytes(request.kind, layout, figure, request.sceneAt(steps[index]));
    };
    if (request.steps) {
        writeFileSet(exportedPaths(request, path), bytesOf);
    } else {
        writeFile(path, [&](QIODevice& file) { writeAll(file, bytesOf(0)); });
    }
}

void writeSlidePictures(const ExportRequest& request, const QString& path, const ExportProgress& progress) {
    const Slides slides(*request.lesson, request.scene.theme, request.size);
    const QStringList paths = exportedPaths(request, path);
    writeFileSet(paths, [&](qsizetype index) {
        progress(index, paths.size());
        return pngOf(slides.image(static_cast<int>(index)));
    });
}

QStringList numberedPaths(const QString& path, std::int64_t first, std::int64_t last) {
    const QString ending = u'.' + QFileInfo(path).suffix();
    const qsizetype digits = QString::number(last).size();
    QStringList paths;
    for (std::int64_t number = first; number <= last; ++number) {
        paths += path.chopped(ending.size()) + u'-' + QString::number(number).rightJustified(digits, u'0') + ending;
    }
    return paths;
}

} // namespace

QStringList exportedPaths(const ExportRequest& request, const QString& path) {
    if (request.kind == ExportKind::SlidePictures) {
        return numberedPaths(path, 1, Slides::countFor(*request.lesson));
    }
    return request.isStill() && request.steps ? numberedPaths(path, request.steps->first, request.steps->last)
                                              : QStringList{path};
}

void exportTo(const ExportRequest& request, const QString& path, const ExportProgress& progress) {
    request.check();
    if (request.isStill()) {
        writeStills(request, path, progress);
        return;
    }
    if (request.kind == ExportKind::SlidePictures) {
        writeSlidePictures(request, path, progress);
        return;
    }
    writeFile(path, [&](QIODevice& file) {
        switch (request.kind) {
        case ExportKind::Slides:
            writeAll(file, Slides(*request.lesson, withPdfFonts(request.scene.theme), request.size).pdf(progress));
            break;
        case ExportKind::Gif: writeAll(file, animationOf(request, progress)); break;
        case ExportKind::Handout: writeAll(file, Handout(*request.lesson).pdf(progress)); break;
        case ExportKind::LessonPage: writeAll(file, lessonPage(*request.lesson, request.scene.theme, progress)); break;
        default: writeAll(file, stepsPage(request, progress));
        }
    });
}

QImage exportPreview(const ExportRequest& request, Step step, QSize room) {
    if (request.kind == ExportKind::Handout) {
        return Handout(*request.lesson).pageImage(0, room);
    }
    const QSize shape = request.hasSize() ? request.size : kDefaultPictureSize;
    const QSize size = shape.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    if (request.isSlides()) {
        return Slides(*request.lesson, request.scene.theme, size).image(1);
    }
    if (request.kind == ExportKind::LessonPage) {
        return lessonPageImage(*request.lesson, request.scene.theme, size);
    }
    Figure figure(request.view);
    return posterImage(size, figure, request.sceneAt(step));
}

} // namespace tideline
