#include "ui/window/main_window.h"

#include "core/base/text.h"
#include "core/lessons/catalogue.h"
#include "ui/widgets/widgets.h"
#include "ui/window/blackout.h"
#include "ui/window/layouts.h"
#include "ui/window/playback_menus.h"
#include "ui/window/window_menus.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QScreen>

namespace tideline {
namespace {

constexpr QSize kRoomySize(1600, 900);
constexpr qreal kPresentingScale = 1.4; ///< Makes the smallest text 18 px on a screen 720 high.

} // namespace

MainWindow::MainWindow(const Preferences& preferences) : preferences_(preferences), documents_(workspace_, this) {
    setWindowIcon(QIcon(":/icons/tideline.png"));
    column(this, {}, 0)->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(800, 480);
    if (!restoreGeometry(preferences.geometry)) {
        const QSize room = screen()->availableSize();
        resize(kRoomySize.boundedTo(room));
        // The frame's size is not known yet, so on a small screen only maximising is sure to fit.
        setWindowState(kRoomySize.boundedTo(room * 0.9) == kRoomySize ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    workspace_.lesson.setGuard([this] { return documents_.confirmDiscard(); });
    connect(&workspace_.session, &Session::savedStateChanged, this, &MainWindow::showTitle);
    connect(&workspace_.session, &Session::scenarioChanged, this, &MainWindow::showTitle);
    connect(&workspace_.lesson, &LessonRun::changed, this, &MainWindow::showTitle);
    connect(&workspace_.lesson, &LessonRun::viewWanted, this, [this](ViewKind view) {
        tab_ = static_cast<Tab>(view);
        if (views_ != nullptr) {
            views_->setTab(tab_);
        }
    });
}

MainWindow::~MainWindow() {
    // The widgets refer to the workspace, so they go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

// Built on first showing, once the scenario is open and the size known, so that nothing is built twice.
void MainWindow::setVisible(bool visible) {
    if (visible && host_ == nullptr) {
        rebuild();
    }
    QWidget::setVisible(visible);
}

void MainWindow::changePreferences(const std::function<void(Preferences&)>& change) {
    change(preferences_);
    preferences_.save();
    if (preferences_.language && *preferences_.language != currentLanguage()) {
        setLanguage(*preferences_.language);
        workspace_.advisor.refresh();
        workspace_.lesson.refresh();
    }
    rebuildSoon();
}

void MainWindow::setPresenting(bool presenting) {
    presenting_ = presenting;
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    rebuildSoon();
}

void MainWindow::blank() {
    workspace_.player.setPlaying(false);
    blackOut(this, &views_->figureView());
}

// The action that asked for it belongs to the widgets that are about to go.
void MainWindow::rebuildSoon() {
    QMetaObject::invokeMethod(this, &MainWindow::rebuild, Qt::QueuedConnection);
}

void MainWindow::rebuild() {
    views_ = nullptr;
    delete host_;
    const qreal chosen = Preferences::kTextScales[preferences_.textSize];
    const qreal projected =
        kPresentingScale *
        std::max(std::min(screen()->size().width() / 1280.0, screen()->size().height() / 720.0), 1.0);
    applyTheme(Theme::make(preferences_.dark, presenting_ ? projected * (1 + (chosen - 1) / 3) : chosen));
    workspace_.session.changeScene([](Scene& scene) { scene.theme = theme(); });

    host_ = new QWidget(this);
    views_ = new ViewTabs(workspace_, tab_, preferences_.docksPipeline && !presenting_, !presenting_);
    connect(views_, &ViewTabs::tabChanged, this, [this](Tab tab) { tab_ = tab; });
    Menus menus(host_);
    addFileMenu(menus, *this);
    addEditMenu(menus, *this);
    addViewMenu(menus, *this);
    addPlayMenu(menus, workspace_, presenting_);
    addLessonMenu(menus, workspace_, [this](const QString& path) { documents_.open(path); });
    (presenting_ ? layOutStage : layOutDesk)(menus, workspace_, views_);
    layout()->addWidget(host_);
    host_->show();
    views_->figureView().setFocus();
    showTitle();
}

void MainWindow::showTitle() {
    const Session& session = workspace_.session;
    const auto& lesson = workspace_.lesson.lesson();
    QString name = lesson ? lesson->title() : titleOf(session.scenario());
    if (!session.path().isEmpty() || name.isEmpty()) {
        name = QFileInfo(documents_.origin()).fileName();
    }
    setWindowTitle((name.isEmpty() ? Text::tr("Untitled") : name.replace("[*]", "[*][*]")) + "[*] — Tideline");
    setWindowModified(documents_.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(documents_.confirmDiscard());
    preferences_.geometry = saveGeometry();
    preferences_.save();
}

} // namespace tideline
