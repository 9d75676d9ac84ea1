#include "ui/export/export_dialog.h"

#include "core/base/error.h"
#include "core/engine/simulate.h"
#include "core/lessons/catalogue.h"
#include "ui/export/export_form.h"
#include "ui/export/exporter.h"
#include "ui/widgets/form.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>

namespace tideline {
namespace {

QString suggestedName(const ExportRequest& request) {
    constexpr int kLongest = 60;
    const QString title = titleOf(request.scene.moment->trace->scenario).left(kLongest);
    const QStringList words = title.split(QRegularExpression(R"([^\p{L}\p{N}]+)"), Qt::SkipEmptyParts);
    const QString stem = words.isEmpty() ? "tideline" : words.join(u'-');
    // Three kinds are PDFs, and would otherwise be offered each other's name.
    const QString kind = request.isSlides() ? "-slides" : request.kind == ExportKind::Handout ? "-handout" : "";
    return stem + kind + u'.' + request.suffix();
}

QString noteOn(const ExportRequest& request) {
    switch (request.kind) {
    case ExportKind::Handout: return Text::tr("A4, with one question to a page and the answers last.");
    case ExportKind::LessonPage:
        return Text::tr(
            "One file that opens in any browser, with no network. Each answer stays hidden until asked for.");
    case ExportKind::Slides: return Text::tr("A title, then a slide for each question and another for its answer.");
    case ExportKind::SlidePictures:
        return Text::tr("A numbered picture for each slide, to put into a deck of your own.");
    default: return request.samplingNote();
    }
}

} // namespace

ExportDialog::ExportDialog(const Scene& scene, ViewKind view, std::optional<Lesson> lesson, const QDir& folder,
                           QWidget* parent)
    : QDialog(parent), folder_(folder),
      form_(new ExportForm({.scene = scene, .view = view, .lesson = std::move(lesson)})),
      preview_(plainLabel({}, TextStyle::Body, "backdrop")), message_(wrappedLabel()), progress_(new QProgressBar) {
    setWindowTitle(Text::tr("Export"));
    preview_->setObjectName("preview");
    preview_->setAccessibleName(Text::tr("Preview"));

    preview_->setAlignment(Qt::AlignCenter);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    preview_->setMinimumSize(360, 240);
    message_->setObjectName("message");

    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // a long path must not widen the dialog
    progress_->setTextVisible(false);
    progress_->hide();

    auto* top = new QHBoxLayout;
    top->setSpacing(16);
    top->addWidget(preview_, 1);
    top->addWidget(form_, 0, Qt::AlignTop);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(message_, 1);
    bottom->addWidget(progress_, 1);
    export_ = addDialogButtons(this, bottom, "export", Text::tr("Export…"));
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(top, 1);
    whole->addLayout(bottom);

    previewDue_.setSingleShot(true);
    connect(&previewDue_, &QTimer::timeout, this, &ExportDialog::drawPreview);
    connect(form_, &ExportForm::changed, this, &ExportDialog::checkChoices);
    resize(1140, 560);
    checkChoices();
}

void ExportDialog::reject() {
    cancelled_ = true;
    if (!writing_) {
        QDialog::reject();
    }
}

void ExportDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    previewDue_.start();
}

void ExportDialog::checkChoices() {
    const ExportRequest request = form_->request();
    try {
        request.check();
        say(noteOn(request), "muted");
        export_->setEnabled(true);
    } catch (const Error& error) {
        say(error.message(), "alarm");
        export_->setEnabled(false);
    }
    previewDue_.start();
}

void ExportDialog::drawPreview() {
    constexpr QMargins kBorder(12, 12, 12, 12);
    layout()->activate();
    const qreal ratio = devicePixelRatioF();
    QImage image = exportPreview(form_->request(), form_->stepOfInterest(), preview_->size().shrunkBy(kBorder) * ratio);
    image.setDevicePixelRatio(ratio);
    preview_->setPixmap(QPixmap::fromImage(image));
}

void ExportDialog::accept() {
    const ExportRequest request = form_->request();
    const QString ending = u'.' + request.suffix();
    const QString chosen = choosePathToWrite(this, windowTitle(), folder_.filePath(suggestedName(request)),
                                             request.suffix().toUpper() + " (*" + ending + ")", request.suffix());
    const QString path = chosen.endsWith(ending, Qt::CaseInsensitive) ? chosen : chosen + ending;
    if (!chosen.isEmpty() && mayReplace(path, chosen)) {
        write(path);
    }
}

// The file dialog has asked about the name that was chosen, but knows nothing of numbers or a suffix added to it.
bool ExportDialog::mayReplace(const QString& path, const QString& chosen) {
    QStringList replaced = exportedPaths(form_->request(), path);
    replaced.removeIf([&](const QString& each) { return each == chosen || !QFileInfo::exists(each); });
    if (replaced.isEmpty()) {
        return true;
    }
    const QString name = QFileInfo(replaced.front()).fileName();
    const QString question = replaced.size() == 1 ? Text::tr("%1 exists already. Replace it?").arg(name)
                                                  : Text::tr("%1 files exist already, starting with %2. Replace them?")
                                                        .arg(QString::number(replaced.size()), name);
    return ask(this, question, QDir::toNativeSeparators(QFileInfo(path).path()), {}, Text::tr("Replace")) ==
           Answer::Destructive;
}

void ExportDialog::write(const QString& path) {
    const ExportRequest request = form_->request();
    setWriting(true);
    try {
        // Charts can be painted only on this thread, so events are handled between one picture and the next.
        exportTo(request, path, [this](qsizetype done, qsizetype total) {
            progress_->setRange(0, static_cast<int>(total));
            progress_->setValue(static_cast<int>(done));
            QCoreApplication::processEvents();
            if (cancelled_) {
                throw Cancelled();
            }
        });
        written_ = exportedPaths(request, path);
    } catch (const Cancelled&) {
        say(Text::tr("Cancelled. Nothing was written."), "muted");
    } catch (const Error& error) {
        say(error.message(), "alarm");
    } catch (const std::bad_alloc&) {
        say(Text::tr("There is not enough memory for a picture of this size."), "alarm");
    }
    setWriting(false);
    if (!written_.isEmpty()) {
        QDialog::accept();
    }
}

void ExportDialog::setWriting(bool writing) {
    writing_ = writing;
    cancelled_ = false;
    form_->setEnabled(!writing);
    export_->setEnabled(!writing);
    message_->setVisible(!writing);
    progress_->setVisible(writing);
}

void ExportDialog::say(const QString& text, const char* look) {
    message_->setText(text);
    setLook(message_, look);
}

} // namespace tideline
