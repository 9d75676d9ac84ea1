#include "ui/lessons/lesson_gallery.h"

#include "core/base/text.h"
#include "core/import/open_scenario.h"
#include "core/lessons/catalogue.h"
#include "core/lessons/lesson.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QTimer>

namespace tideline {
namespace {

constexpr QSize kThumbnail(176, 92);
constexpr QSize kCell(190, 166);
constexpr int kColumns = 6;
constexpr int kPathRole = Qt::UserRole;
constexpr int kSummaryRole = Qt::UserRole + 1;

QPixmap thumbnailOf(const QString& path, qreal pixelRatio) {
    constexpr QSizeF kDrawnAt(612, 320);
    const Lesson lesson(openScenario(path));
    const Beat beat = lesson.beat(lesson.beatCount() / 2);
    Scene scene = Scene::still(beat.trace, beat.questionStep, theme());
    scene.concealsFuture = true;
    QImage image(kDrawnAt.toSize(), QImage::Format_RGB32);
    image.fill(theme().paper);
    QPainter painter(&image);
    Canvas canvas(painter, theme());
    Figure(beat.view).paint(canvas, QRectF({}, kDrawnAt).adjusted(10, 10, -10, -6), scene);
    canvas.box(QRectF(image.rect()).adjusted(2, 2, -2, -2), Qt::transparent, {theme().faint, 3}, 14);
    painter.end();
    QPixmap thumbnail =
        QPixmap::fromImage(image.scaled(kThumbnail * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    thumbnail.setDevicePixelRatio(pixelRatio);
    return thumbnail;
}

} // namespace

LessonGallery::LessonGallery(const QString& currentName, QWidget* parent) : QDialog(parent), list_(new QListWidget) {
    setWindowTitle(Text::tr("Lessons"));
    list_->setAccessibleName(windowTitle());
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setIconSize(kThumbnail);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setFont(theme().pictureFont(TextStyle::Body));
    list_->setMouseTracking(true);
    QLabel* summary = wrappedLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    QVBoxLayout* layout = column(this, {12, 12, 12, 12}, 8);
    QHBoxLayout* foot = row(nullptr, {}, 12);
    layout->addWidget(list_, 1);
    layout->addLayout(foot);
    foot->addWidget(summary, 1);
    foot->addWidget(buttons);

    const auto describe = [summary](const QListWidgetItem* item) {
        summary->setText(item == nullptr ? QString() : item->data(kSummaryRole).toString());
    };
    connect(list_, &QListWidget::currentItemChanged, this, describe);
    connect(list_, &QListWidget::itemEntered, this, describe);
    connect(list_, &QListWidget::itemClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [this] { Q_EMIT chosen(list_->currentItem()->data(kPathRole).toString()); });

    QPixmap blank(kThumbnail);
    blank.fill(theme().backdrop);
    for (const LessonEntry& entry : lessonCatalogue()) {
        auto* item = new QListWidgetItem(
            blank, QStringLiteral("%1. %2").arg(QString::number(list_->count() + 1), entry.title), list_);
        item->setData(kPathRole, entry.path());
        item->setData(kSummaryRole, entry.summary);
        item->setSizeHint(kCell);
        item->setTextAlignment(Qt::AlignHCenter | Qt::AlignTop);
        if (entry.name == currentName || list_->count() == 1) {
            list_->setCurrentItem(item);
        }
    }
    resize(kColumns * kCell.width() + 44, (list_->count() + kColumns - 1) / kColumns * kCell.height() + 90);
    drawThumbnail(0);
}

// One at a time, so that the gallery opens at once and fills in.
void LessonGallery::drawThumbnail(int index) {
    QTimer::singleShot(0, this, [this, index] {
        if (QListWidgetItem* item = list_->item(index)) {
            QIcon icon(thumbnailOf(item->data(kPathRole).toString(), devicePixelRatioF()));
            item->setIcon(icon);
            drawThumbnail(index + 1);
        }
    });
}

} // namespace tideline
