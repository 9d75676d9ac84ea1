#include "ui/window/key_router.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTabBar>

namespace tideline {
namespace {

bool needsKey(const QObject* control, int key) {
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool moves = key >= Qt::Key_Home && key <= Qt::Key_Down;
    if (qobject_cast<const QAbstractButton*>(control) != nullptr) {
        return key == Qt::Key_Space;
    }
    if (qobject_cast<const QAbstractItemView*>(control) != nullptr ||
        qobject_cast<const QLineEdit*>(control) != nullptr) {
        return moves || isEnter || key == Qt::Key_Escape;
    }
    if (qobject_cast<const QComboBox*>(control) != nullptr) {
        return moves || key == Qt::Key_Space;
    }
    return moves &&
           (qobject_cast<const QSlider*>(control) != nullptr || qobject_cast<const QTabBar*>(control) != nullptr);
}

/// It takes its choice from the shortcut event itself, so must be left to see that.
bool isComboBoxOpen() {
    const QWidget* popup = QApplication::activePopupWidget();
    return popup != nullptr && qobject_cast<const QComboBox*>(popup->parent()) != nullptr;
}

} // namespace

KeyRouter::KeyRouter() {
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* target, QEvent* event) {

    if (event->type() == QEvent::ShortcutOverride && !isComboBoxOpen()) {
        const auto* press = static_cast<QKeyEvent*>(event);
        const bool copiesText =
            press->matches(QKeySequence::Copy) && qobject_cast<const QPlainTextEdit*>(target) != nullptr;
        if (copiesText ||
            ((press->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier && needsKey(target, press->key()))) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::Wheel) {
        if (const auto* box = qobject_cast<QComboBox*>(target); box != nullptr && !box->hasFocus()) {
            event->ignore();
            return true;
        }
    }
    return false;
}

} // namespace tideline
