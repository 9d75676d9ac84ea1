#include "core/base/text.h"
#include "ui/export/clipboard.h"
#include "ui/export/export_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/window_menus.h"

#include <QToolTip>

namespace tideline {

void addExportActions(Menus& menus, QMenu* menu, MainWindow& window) {
    Workspace& workspace = window.workspace();
    menus
        .add(menu, "export", Text::tr("Export…"), {Qt::CTRL | Qt::Key_E},
             [&window, &workspace] {
                 workspace.player.goTo(workspace.session.step());
                 auto* dialog = new ExportDialog(workspace.session.scene(), window.views().figureView().view(),
                                                 workspace.lesson.lesson(), window.documents().folder(), &window);
                 QObject::connect(dialog, &QDialog::accepted, &window,
                                  [&window, dialog] { window.documents().announceWritten(dialog->written()); });
                 dialog->setAttribute(Qt::WA_DeleteOnClose);
                 dialog->open();
             })
        ->setIconText(Text::tr("Export"));
    menus.add(menu, "copyPicture", Text::tr("Copy the picture"), {Qt::Key_C, QKeySequence::Copy},
              [&window, &workspace] {
                  FigureView& view = window.views().figureView();
                  copyPicture(workspace.session.scene(), view.view());
                  QToolTip::showText(view.mapToGlobal(view.rect().center()),
                                     Text::tr("The picture is on the clipboard."), &view, {}, 1500);
              });
}

} // namespace tideline
