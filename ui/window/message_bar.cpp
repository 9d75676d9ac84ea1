#include "ui/window/message_bar.h"

#include "core/base/text.h"
#include "ui/widgets/widgets.h"

#include <QTimer>

namespace tideline {

QWidget* makeMessageBar(Session& session) {
    constexpr int kAnnouncedMs = 8000;
    auto* bar = new QFrame;
    QLabel* message = wrappedLabel();
    QPushButton* close = button(Text::tr("Close"));
    message->setObjectName("message");
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QHBoxLayout* line = row(bar, {12, 6, 8, 6}, 8);
    line->addWidget(message, 1);
    line->addWidget(close, 0, Qt::AlignTop);
    bar->hide();
    QObject::connect(close, &QPushButton::clicked, bar, &QWidget::hide);
    QObject::connect(&session, &Session::scenarioChanged, bar, &QWidget::hide);

    auto* expiry = new QTimer(bar);
    expiry->setSingleShot(true);
    QObject::connect(expiry, &QTimer::timeout, bar, &QWidget::hide);
    const auto show = [bar, message](const QString& text, const char* look) {
        message->setText(text);
        setLook(bar, look);
        bar->show();
    };
    QObject::connect(&session, &Session::failed, bar, [show, expiry](const QString& text) {
        show(text, "error");
        expiry->stop();
    });
    QObject::connect(&session, &Session::announced, bar, [show, expiry](const QString& text) {
        show(text, "good");
        expiry->start(kAnnouncedMs);
    });
    return bar;
}

} // namespace tideline
