#include "ui/widgets/prompts.h"

#include "core/base/text.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QMessageBox>

namespace tideline {

Answer ask(QWidget* parent, const QString& question, const QString& detail, const QString& safe,
           const QString& destructive, const QString& neither) {
    QMessageBox box(QMessageBox::NoIcon, "Tideline", {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + detail);
    const auto add = [&](const char* name, const QString& text, QMessageBox::ButtonRole role) {
        QPushButton* made = box.addButton(plainCaption(text), role);
        made->setObjectName(name);
        return made;
    };
    QPushButton* taken = safe.isEmpty() ? nullptr : add("safe", safe, QMessageBox::AcceptRole);
    if (!destructive.isEmpty()) {
        add("destructive", destructive, QMessageBox::DestructiveRole);
    }
    QPushButton* escape = add("neither", neither.isEmpty() ? Text::tr("Cancel") : neither, QMessageBox::RejectRole);
    box.setEscapeButton(escape);
    box.setDefaultButton(taken != nullptr ? taken : escape);
    box.exec();
    const QMessageBox::ButtonRole role = box.buttonRole(box.clickedButton());
    return role == QMessageBox::AcceptRole        ? Answer::Safe
           : role == QMessageBox::DestructiveRole ? Answer::Destructive
                                                  : Answer::Neither;
}

QString choosePathToOpen(QWidget* parent, const QString& folder) {
    return QFileDialog::getOpenFileName(parent, Text::tr("Open a scenario or data"), folder);
}

QString choosePathToWrite(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                          const QString& suffix) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix); // so that the question about overwriting is about the real name
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace tideline
