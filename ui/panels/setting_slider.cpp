#include "ui/panels/setting_slider.h"

#include "core/base/text.h"
#include "core/editing/settings_edits.h"
#include "core/editing/slider_stops.h"
#include "core/files/spelling.h"
#include "core/wording/field_names.h"
#include "ui/panels/field_editors.h"
#include "ui/views/marks.h"
#include "ui/widgets/widgets.h"

#include <QGuiApplication>
#include <QSlider>

namespace tideline {
namespace {

constexpr qreal kHandleWidth = 19;
constexpr int kMarkRoom = 7;

} // namespace

SettingSlider::SettingSlider(Workspace& workspace, Field field, bool withHint)
    : workspace_(workspace), field_(field), withHint_(withHint), slider_(new QSlider(Qt::Horizontal)),
      hint_(wrappedLabel({}, TextStyle::Small, "muted")) {
    Session& session = workspace.session;
    QVBoxLayout* layout = column(this, {}, 0);
    QHBoxLayout* heading = row(nullptr, {}, 4);
    heading->addWidget(plainLabel(fieldLabel(field), TextStyle::Bold), 1);
    heading->addWidget(makeFieldEditor(session, field));
    layout->addLayout(heading);
    layout->addWidget(slider_);
    layout->addSpacing(field == Field::Parallelism || !withHint ? theme().px(kMarkRoom) : 0);
    layout->addWidget(hint_);
    hint_->setVisible(withHint || field == Field::Parallelism); // the key to its marks must not move it

    slider_->setObjectName(pathOf(field));
    slider_->setAccessibleName(fieldLabel(field));
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setPageStep(1);

    // A click on the groove moves the handle before the press is announced, so a gesture ends rather than starts.
    gesture_ = session.newGesture();
    connect(slider_, &QSlider::sliderReleased, this, [this] { gesture_ = workspace_.session.newGesture(); });
    connect(slider_, &QSlider::valueChanged, this, [this](int stop) {
        Session& edited = workspace_.session;
        const bool byMouse = slider_->isSliderDown() || QGuiApplication::mouseButtons() != Qt::NoButton;
        if (!edited.edit(withSetting(edited.scenario(), field_, stops_[stop]), fieldLabel(field_),
                         byMouse ? gesture_ : 0)) {
            followScenario();
        }
    });
    connect(&session, &Session::opened, this, [this] { stopsFor_.reset(); });
    connect(&session, &Session::scenarioChanged, this, &SettingSlider::followScenario);
    connect(&session, &Session::sceneChanged, this, [this] {
        if (marked_ != showsMarks()) {
            showHint();
        }
    });
    connect(&workspace.advisor, &Advisor::sweepsChanged, this, &SettingSlider::showHint);
    followScenario();
    showHint();
}

void SettingSlider::followScenario() {
    const Scenario& scenario = workspace_.session.scenario();
    const std::int64_t value = scenario.settings[field_];
    if (stopsFor_ != scenario.records || !std::ranges::binary_search(stops_, value)) {
        stopsFor_ = scenario.records;
        stops_ = sliderStops(scenario, field_);
    }
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, static_cast<int>(stops_.size()) - 1);
    slider_->setValue(static_cast<int>(std::ranges::lower_bound(stops_, value) - stops_.begin()));
    slider_->setAccessibleDescription(fieldValueText(field_, value));
}

bool SettingSlider::showsMarks() const {
    const auto& points = workspace_.advisor.parallelisms();
    return field_ == Field::Parallelism && !workspace_.session.scene().concealsFuture &&
           !std::ranges::all_of(points, &ParallelismPoint::works) &&
           std::ranges::any_of(points, &ParallelismPoint::works);
}

void SettingSlider::showHint() {
    marked_ = showsMarks();
    hint_->setText(marked_     ? Text::tr("● windows fire   × they stall")
                   : withHint_ ? fieldHint(field_)
                               : QStringLiteral(" "));
    update();
}

void SettingSlider::paintEvent(QPaintEvent* /*event*/) {
    if (!marked_) {
        return;
    }
    QPainter painter(this);
    Canvas canvas(painter, theme());
    const qreal pitch = (slider_->width() - kHandleWidth) / std::max(slider_->maximum(), 1);
    for (const ParallelismPoint& point : workspace_.advisor.parallelisms()) {
        if (const auto stop = std::ranges::find(stops_, point.parallelism); stop != stops_.end()) {
            const QPointF centre(slider_->x() + kHandleWidth / 2 + pitch * static_cast<qreal>(stop - stops_.begin()),
                                 slider_->geometry().bottom() + theme().px(4));
            point.works ? canvas.circle(centre, std::min(3.8 * theme().scale, pitch / 2), theme().fired)
                        : drawCross(canvas, centre, std::min(2.6 * theme().scale, pitch / 3));
        }
    }
}

} // namespace tideline
