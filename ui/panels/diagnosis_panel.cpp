#include "ui/panels/diagnosis_panel.h"

#include "core/diagnosis/diagnosis_text.h"
#include "core/files/assignments.h"
#include "ui/session/edits.h"
#include "ui/widgets/widgets.h"

#include <QResizeEvent>

namespace tideline {
namespace {

constexpr std::size_t kFixesAtFirst = 3;
constexpr int kScrollBarRoom = 12;

/// A button as tall as the wrapped labels in it.
class CardButton : public QPushButton {
public:
    QSize sizeHint() const override { return layout()->totalSizeHint(); }
    QSize minimumSizeHint() const override { return layout()->totalMinimumSize(); }
};

} // namespace

DiagnosisPanel::DiagnosisPanel(Workspace& workspace) : workspace_(workspace) {
    column(this, {}, 8);
    odd_ = addCard("oddities");
    story_ = addCard("story");
    why_ = addCard("why");
    connect(&workspace.advisor, &Advisor::diagnosisChanged, this, &DiagnosisPanel::showDiagnosis);
    connect(&workspace.advisor, &Advisor::fixesChanged, this, &DiagnosisPanel::showFixes);
    connect(&workspace.lesson, &LessonRun::changed, this, &DiagnosisPanel::showDiagnosis);
    showDiagnosis();
    showFixes();
}

// Whether a fix's name and outcome share a line depends on the width.
void DiagnosisPanel::resizeEvent(QResizeEvent* event) {
    if (std::abs(event->size().width() - event->oldSize().width()) > kScrollBarRoom) {
        showFixes();
    }
}

DiagnosisPanel::Card DiagnosisPanel::addCard(const char* name) {
    const Card card{new QFrame, wrappedLabel({}, TextStyle::Bold), wrappedLabel({}, TextStyle::Small)};
    card.frame->setObjectName(name);
    QVBoxLayout* lines = column(card.frame, {10, 6, 10, 9}, 2);
    lines->addWidget(card.title);
    lines->addWidget(card.body);
    layout()->addWidget(card.frame);
    return card;
}

void DiagnosisPanel::showDiagnosis() {
    const Advisor& advisor = workspace_.advisor;
    const Moment& moment = workspace_.session.moment();
    const bool conceals = workspace_.session.scene().concealsFuture;
    const auto fill = [conceals](const Card& card, const char* look, const QString& title, const QString& body) {
        card.frame->setVisible(!conceals && !body.isEmpty());
        setLook(card.frame, look);
        card.title->setText(withNumbersUnbroken(title));
        card.body->setText(withNumbersUnbroken(body));
    };

    const RecordStory story = advisor.story().value_or(RecordStory());
    constexpr qsizetype kMostWindows = 6;
    QStringList lines = QStringList{story.verdict} + story.windows.mid(0, kMostWindows);
    lines += story.windows.size() > kMostWindows ? QStringList{"…", story.route} : QStringList{story.route};
    fill(story_, story.late ? "error" : "info", story.title, lines.join(u'\n').trimmed());

    const DiagnosisText text = describe(*moment.trace, advisor.diagnosis(), moment.time);
    const bool matters = moment.settings().hasWindow() && moment.step() > 0;
    fill(why_, advisor.diagnosis().health == Health::Healthy ? "card" : "warning", text.title,
         matters ? Text::tr("%1: %2").arg(healthLabel(advisor.diagnosis().health), text.body) : QString());

    QStringList oddities;
    for (const Oddity& oddity : advisor.oddities()) {
        if (oddity.step <= moment.step() || !workspace_.lesson.lesson()) {
            oddities += describe(*moment.trace, oddity, moment.time);
        }
    }
    fill(odd_, "error", Text::tr("This looks wrong"), oddities.join(u'\n'));
}

void DiagnosisPanel::showFixes() {
    Advisor& advisor = workspace_.advisor;
    if (fixes_ != nullptr) {
        if (QWidget* focused = window()->focusWidget(); fixes_->isAncestorOf(focused)) {
            focused->clearFocus(); // or it would pass to a list, which takes the arrows from playback
        }
        fixes_->hide();
        fixes_->deleteLater(); // the click that applied a fix may still be on the stack
        fixes_ = nullptr;
    }
    const std::vector<Fix>& fixes = advisor.fixes();
    if (fixes.empty() && !advisor.isSearching()) {
        return;
    }
    fixes_ = new QWidget;
    QVBoxLayout* list = column(fixes_, {0, 4, 0, 0}, 4);
    list->addWidget(
        wrappedLabel(advisor.isSearching() ? Text::tr("Trying fixes…") : Text::tr("Fixes, each tried on the whole run"),
                     TextStyle::Small, "muted"));
    const std::size_t shown = showsAllFixes_ ? fixes.size() : std::min(fixes.size(), kFixesAtFirst);
    for (const Fix& fix : std::span(fixes).first(shown)) {
        list->addWidget(makeFixButton(fix));
    }
    if (fixes.size() > kFixesAtFirst) {
        QPushButton* more =
            button(showsAllFixes_ ? Text::tr("Show fewer") : Text::tr("Show all %1").arg(fixes.size()), "link");
        more->setObjectName("allFixes");
        connect(more, &QPushButton::clicked, this, [this] {
            const bool byKeyboard = fixes_->isAncestorOf(window()->focusWidget());
            showsAllFixes_ = !showsAllFixes_;
            showFixes();
            if (auto* again = fixes_->findChild<QPushButton*>("allFixes"); byKeyboard && again != nullptr) {
                again->setFocus();
            }
        });
        list->addWidget(more);
    }
    if (advisor.isSearching()) {
        QPushButton* stop = button(Text::tr("Stop"), "link");
        connect(stop, &QPushButton::clicked, &advisor, &Advisor::stopSearching);
        list->addWidget(stop);
    }
    why_.frame->layout()->addWidget(fixes_);
}

QPushButton* DiagnosisPanel::makeFixButton(const Fix& fix) {
    auto* apply = new CardButton;
    apply->setObjectName("fix");
    apply->setFocusPolicy(Qt::TabFocus);
    apply->setAccessibleName(Text::tr("%1: %2").arg(fix.label, fix.outcome));
    apply->setToolTip(plainToolTip(fix.givesUp));
    apply->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QVBoxLayout* lines = column(apply, {8, 2, 8, 4}, 0);
    QLabel* label = wrappedLabel(fix.label, TextStyle::SmallBold);
    QLabel* outcome = wrappedLabel(fix.outcome, TextStyle::Small, fix.helps ? "helps" : "muted");
    const bool shareALine =
        label->fontMetrics().horizontalAdvance(fix.label + fix.outcome) < width() - theme().px(50) - kScrollBarRoom;
    QBoxLayout* heading = shareALine ? static_cast<QBoxLayout*>(row(nullptr, {}, 0)) : column(nullptr, {}, 0);
    label->setWordWrap(!shareALine);
    outcome->setWordWrap(!shareALine);
    heading->addWidget(label, 1);
    heading->addWidget(outcome);
    lines->addLayout(heading);
    if (fix.helps) {
        lines->addWidget(wrappedLabel(fix.givesUp, TextStyle::Small, "muted"));
    }
    connect(apply, &QPushButton::clicked, this, [this, fix] {
        applyEdit(workspace_.session, fix.label,
                  [&](const Scenario& scenario) { return withFields(scenario, fix.set); });
    });
    return apply;
}

} // namespace tideline
