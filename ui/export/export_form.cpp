#include "ui/export/export_form.h"

#include "core/base/text.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace tideline {

ExportForm::ExportForm(ExportRequest start) : start_(std::move(start)), rows_(new Form(this)) {
    rows_->setVerticalSpacing(10);
    // Each list is in the order of its enum.
    QStringList kinds = {Text::tr("Picture (PNG)"), Text::tr("Vector drawing (SVG)"), Text::tr("Vector drawing (PDF)"),
                         Text::tr("Animation (GIF)"), Text::tr("Steps as a web page (HTML)")};
    if (start_.lesson) {
        kinds += {Text::tr("Lesson as a web page (HTML)"), Text::tr("Lesson as a handout (PDF)"),
                  Text::tr("Lesson as slides (PDF)"), Text::tr("Lesson as slides (PNG)")};
    }
    kind_ = addChoice(Text::tr("Format"), "kind", kinds, 0);
    view_ = addChoice(Text::tr("View"), "view",
                      {viewTitle(ViewKind::Timeline), viewTitle(ViewKind::Pipeline), viewTitle(ViewKind::History)},
                      static_cast<int>(start_.view));
    theme_ = addChoice(Text::tr("Colours"), "theme", {Text::tr("Light"), Text::tr("Dark")}, start_.scene.theme.dark);

    width_ = makeNumber(Text::tr("Width"), "width", 1, kMostPictureSide, start_.size.width());
    height_ = makeNumber(Text::tr("Height"), "height", 1, kMostPictureSide, start_.size.height());
    addPair(Text::tr("Pixels"), width_, QStringLiteral("×"), height_);

    numbered_ = new QCheckBox(Text::tr("A numbered file for each step"));
    numbered_->setObjectName("numbered");
    rows_->addRow(numbered_);
    const auto lastStep = static_cast<int>(start_.scene.moment->trace->lastStep());
    first_ = makeNumber(Text::tr("First step"), "first", 0, lastStep, 0);
    last_ = lastChanged_ = makeNumber(Text::tr("Last step"), "last", 0, lastStep, lastStep);
    addPair(Text::tr("Steps"), first_, QStringLiteral("–"), last_);

    connect(kind_, &QComboBox::currentIndexChanged, this, &ExportForm::adaptToKind);
    connect(numbered_, &QCheckBox::toggled, this, &ExportForm::adaptToKind);
    for (QComboBox* choice : {view_, theme_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
    }
    for (QSpinBox* number : {width_, height_, first_, last_}) {
        connect(number, &QSpinBox::valueChanged, this, [this, number] {
            if (number == first_ || number == last_) {
                lastChanged_ = number;
            } else {
                sizeIsChosen_ = true;
            }
            Q_EMIT changed();
        });
    }
    adaptToKind();
}

QComboBox* ExportForm::addChoice(const QString& label, const char* name, const QStringList& choices, int chosen) {
    QComboBox* box = rows_->addChoice(name, label, choices);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setCurrentIndex(chosen);
    return box;
}

QSpinBox* ExportForm::makeNumber(const QString& label, const char* name, int least, int most, int value) {
    auto* box = new QSpinBox(this);
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

void ExportForm::addPair(const QString& label, QSpinBox* first, const QString& between, QSpinBox* second) {
    auto* pair = new QWidget;
    QHBoxLayout* line = row(pair, {}, 6);
    line->addWidget(first, 1);
    line->addWidget(plainLabel(between));
    line->addWidget(second, 1);
    rows_->addControl("pair", label, pair);
}

void ExportForm::adaptToKind() {
    const ExportRequest chosen = request();
    rows_->setRowVisible(view_, !chosen.isOfLesson());
    rows_->setRowVisible(theme_, chosen.kind != ExportKind::Handout);
    rows_->setRowVisible(width_->parentWidget(), chosen.hasSize());
    rows_->setRowVisible(numbered_, chosen.isStill());
    rows_->setRowVisible(first_->parentWidget(), chosen.steps.has_value());
    if (!sizeIsChosen_) {
        const QSize size = chosen.kind == ExportKind::Gif ? kDefaultGifSize : kDefaultPictureSize;
        width_->setValue(size.width());
        height_->setValue(size.height());
        sizeIsChosen_ = false;
    }
    Q_EMIT changed();
}

ExportRequest ExportForm::request() const {
    ExportRequest chosen = start_;
    chosen.kind = static_cast<ExportKind>(kind_->currentIndex());
    chosen.view = static_cast<ViewKind>(view_->currentIndex());
    chosen.scene.theme = Theme::make(theme_->currentIndex() == 1);
    chosen.size = {width_->value(), height_->value()};
    if (chosen.isStill() ? numbered_->isChecked() : !chosen.isOfLesson()) {
        chosen.steps = {static_cast<Step>(first_->value()), static_cast<Step>(last_->value())};
    }
    return chosen;
}

Step ExportForm::stepOfInterest() const {
    return request().steps ? static_cast<Step>(lastChanged_->value()) : start_.scene.moment->step();
}

} // namespace tideline
