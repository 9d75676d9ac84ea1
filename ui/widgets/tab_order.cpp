#include "ui/widgets/tab_order.h"

#include <QApplication>
#include <QLayout>
#include <QSplitter>

namespace tideline {
namespace {

void addItems(const QLayout* layout, QWidgetList& widgets) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget() != nullptr) {
            widgets += item->widget();
        }
        addItems(item->layout(), widgets);
    }
}

void addWithDescendants(QWidget* widget, QWidgetList& all) {
    all += widget;
    QWidgetList children;
    if (auto* proxy = widget->focusProxy(); proxy != nullptr && proxy->parent() == widget) {
        children += proxy; // a tab bar comes before its pages
    }
    const auto* splitter = qobject_cast<QSplitter*>(widget);
    for (int index = 0; splitter != nullptr && index < splitter->count(); ++index) {
        children += splitter->widget(index);
    }
    addItems(widget->layout(), children);
    children += widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    for (QWidget* child : std::as_const(children)) {
        if (!child->isWindow() && !all.contains(child)) {
            addWithDescendants(child, all);
        }
    }
}

bool takesTab(const QWidget* widget) {
    return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
           widget->focusProxy() == nullptr;
}

} // namespace

TabOrder::TabOrder(QWidget* window) : window_(window) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (window_->isAncestorOf(now)) {
            lastFocused_ = now;
        }
    });
}

bool TabOrder::moveFocus(bool forward) {
    QWidgetList all;
    addWithDescendants(window_, all);
    if (!forward) {
        std::ranges::reverse(all);
    }
    std::ranges::rotate(all, all.begin() + all.indexOf(lastFocused_.data()) + 1);
    const auto next = std::ranges::find_if(all, takesTab);
    if (next == all.end()) {
        return false;
    }
    (*next)->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace tideline
