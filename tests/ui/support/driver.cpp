#include "tests/ui/support/driver.h"

#include "tests/support/fixtures.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QStandardPaths>
#include <QStyle>
#include <QWindow>

namespace tideline::test {
namespace {

constexpr int kPatienceMs = 120'000;

template <typename Widget>
Widget* required(Widget* widget, const QString& name) {
    if (widget == nullptr) {
        throw std::logic_error("nothing on show is named " + name.toStdString());
    }
    return widget;
}

} // namespace

Driver::Driver(const QString& what, QSize size) {
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName("tideline-tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
    setLanguage(Language::English);
    window_ = std::make_unique<MainWindow>(Preferences());
    window_->setWindowState(Qt::WindowNoState);
    window_->resize(size);
    window_->show();
    window_->activateWindow();
    const QString named = sourcePath("tests/flink/scenarios/" + what + ".json");
    if (QFile::exists(named)) {
        // A copy, so that no test can save over the original.
        QFile::copy(named, path(what + ".json"));
    }
    window_->documents().open(QFile::exists(named) ? path(what + ".json") : what);
    settle();
}

Driver::~Driver() = default;

void Driver::settle() {
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return !session().isBusy(); }, kPatienceMs)) {
        throw std::logic_error("the simulation did not end");
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
    if (QApplication::activeWindow() == nullptr) {
        window_->activateWindow();
        QCoreApplication::processEvents();
    }
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    const QWidget* active = QApplication::activeWindow();
    QTest::keyClick((active != nullptr ? active : window_.get())->windowHandle(), key, modifiers);
    settle();
}

void Driver::clickButton(const QString& name) {
    QTest::mouseClick(required(find<QPushButton>(name), name), Qt::LeftButton);
    settle();
}

void Driver::click(Subject subject) {
    view().repaint();
    QTest::mouseClick(&view(), Qt::LeftButton, {}, view().areaOf(subject).value().center().toPoint());
    settle();
}

void Driver::type(const QString& name, const QString& text) {
    QLineEdit* box = required(find<QLineEdit>(name), name);
    box->setFocus();
    box->selectAll();
    QTest::keyClick(box, Qt::Key_Delete);
    QTest::keyClicks(box, text);
    press(Qt::Key_Return);
}

void Driver::choose(const QString& name, int index) {
    QComboBox* box = required(find<QComboBox>(name), name);
    for (int left = box->count(); left > 0 && box->currentIndex() != index; --left) {
        QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    }
    settle();
}

void Driver::drag(QWidget* widget, QPoint from, QPoint to, const std::function<void()>& whileHeld) {
    constexpr int kMoves = 8;
    QWindow* handle = widget->window()->windowHandle();
    const auto inWindow = [widget](QPoint point) { return widget->mapTo(widget->window(), point); };
    QTest::mousePress(handle, Qt::LeftButton, {}, inWindow(from));
    for (int move = 1; move <= kMoves; ++move) {
        QTest::mouseMove(handle, inWindow(from + (to - from) * move / kMoves));
        settle();
        if (whileHeld) {
            whileHeld();
        }
    }
    QTest::mouseRelease(handle, Qt::LeftButton, {}, inWindow(to));
    settle();
}

void Driver::dragSlider(const QString& name, int toValue, const std::function<void()>& whileHeld) {
    constexpr int kHandleWidth = 19;
    QSlider* slider = required(find<QSlider>(name), name);
    const auto placeOf = [slider](int value) {
        return QPoint(kHandleWidth / 2 +
                          QStyle::sliderPositionFromValue(0, slider->maximum(), value, slider->width() - kHandleWidth),
                      slider->height() / 2);
    };
    drag(slider, placeOf(slider->value()), placeOf(toValue), whileHeld);
}

QString Driver::message() const {
    const QLabel* label = find<QLabel>("message");
    return label == nullptr ? QString() : label->text();
}

QString Driver::textIn(const QString& name) const {
    QStringList lines;
    const QWidget* parent = find(name);
    for (const QLabel* label : parent == nullptr ? QList<QLabel*>() : parent->findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines += label->text();
        }
    }
    return lines.join(u'\n');
}

} // namespace tideline::test
