#include "app/application.h"

#include <QApplication>
#include <QLoggingCategory>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#endif

namespace tideline {

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

std::unique_ptr<QCoreApplication> makeApplication(Command::Needs needs) {
    // Qt is shown no arguments, or it would take options such as --title for its own.
    static char name[] = "tideline";
    static char* argv[] = {name, nullptr};
    static int argc = 1;
    QCoreApplication::setApplicationName("tideline");
    QCoreApplication::setOrganizationName("tideline");
    QCoreApplication::setApplicationVersion(TIDELINE_VERSION);
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8); // or the console would garble our Chinese
    // In text mode a piped UTF-16 file would be cut short, and the line ends of CSV doubled.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    if (needs == Command::Needs::Nothing) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    if (needs == Command::Needs::Fonts) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
#endif
    // Starting up, Qt remarks on things such as an unset XDG_RUNTIME_DIR, which would pass for our messages.
    if (needs == Command::Needs::Fonts) {
        QLoggingCategory::setFilterRules("default.warning=false\nqt.*.warning=false");
    }
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace tideline
