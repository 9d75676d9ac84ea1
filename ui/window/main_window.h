#pragma once

#include "ui/documents/documents.h"
#include "ui/widgets/tab_order.h"
#include "ui/window/key_router.h"
#include "ui/window/preferences.h"
#include "ui/window/view_tabs.h"

namespace tideline {

/// The window. A change of language, theme or mode builds its widgets afresh over the same workspace.
class MainWindow : public QWidget {
public:
    explicit MainWindow(const Preferences& preferences);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workspace& workspace() { return workspace_; }
    Documents& documents() { return documents_; }
    ViewTabs& views() const { return *views_; }

    const Preferences& preferences() const { return preferences_; }
    void changePreferences(const std::function<void(Preferences&)>& change);

    bool isPresenting() const { return presenting_; }
    void setPresenting(bool presenting);
    /// Covers the screen in black until any key or click.
    void blank();

    void setVisible(bool visible) override;

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override { return tabOrder_.moveFocus(next); }

private:
    void rebuildSoon();
    void rebuild();
    void showTitle();

    Preferences preferences_;
    Workspace workspace_;
    Documents documents_;
    KeyRouter keys_;
    TabOrder tabOrder_{this};
    QWidget* host_ = nullptr;
    ViewTabs* views_ = nullptr;
    Tab tab_ = Tab::Timeline;
    bool presenting_ = false;
};

} // namespace tideline
