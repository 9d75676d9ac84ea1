#include "ui/window/blackout.h"

#include <QEvent>
#include <QPainter>
#include <QPointer>
#include <QWidget>

namespace tideline {
namespace {

class Blackout : public QWidget {
public:
    Blackout(QWidget* window, QWidget* next) : QWidget(window), next_(next) {
        setObjectName("blackout");
        setGeometry(window->rect());
        setCursor(Qt::BlankCursor);
        show();
        setFocus();
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept(); // the key that ends it must not also step
            return true;
        }
        if (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress) {
            if (next_ != nullptr) {
                next_->setFocus();
            }
            hide();
            deleteLater();
            return true;
        }
        return QWidget::event(event);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), Qt::black); }

private:
    QPointer<QWidget> next_;
};

} // namespace

void blackOut(QWidget* window, QWidget* next) {
    new Blackout(window, next);
}

} // namespace tideline
