#pragma once

#include <QPointer>
#include <QWidget>

namespace tideline {

/// Moves the focus through a window's controls as they are laid out. Qt goes by when they were made, which would put
/// the contents of a section, or a list of fixes, after everything else.
class TabOrder : public QObject {
public:
    explicit TabOrder(QWidget* window);

    bool moveFocus(bool forward);

private:
    QWidget* window_;
    QPointer<QWidget> lastFocused_; ///< Enter gives up a box's focus, but Tab still goes on from there.
};

} // namespace tideline
