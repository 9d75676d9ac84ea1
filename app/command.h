#pragma once

#include "core/base/error.h"

#include <QCommandLineParser>

namespace tideline {

/// A wrong command line, as opposed to wrong input.
struct UsageError : Error {
    using Error::Error;
};

/// A command's help and options. It is made on demand, once the language is known.
struct CommandHelp {
    QString usage; ///< What follows the command's name.
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
};

struct Command {
    enum class Needs { Nothing, Fonts, Display };

    const char* name; ///< Empty for the window.

    Needs needs;
    CommandHelp (*help)();
    void (*run)(const QCommandLineParser& arguments);
};

/// The value of an option with fixed choices, the first by default. Throws UsageError.
QString choiceOption(const QCommandLineParser& arguments, const QString& name, const QStringList& choices);

/// The value of a whole-number option, if given. Throws UsageError if it is not one, and Error if it is above `most`.
std::optional<std::int64_t> numberOption(const QCommandLineParser& arguments, const QString& name, std::int64_t most);

/// The values of a repeatable FIELD=VALUE option. Throws UsageError.
QStringList assignmentsOption(const QCommandLineParser& arguments, const QString& name);

QCommandLineOption outputOption(const QString& description);

/// Hands `write` the file named by -o, written all or nothing, or else standard output.
void writeOutput(const QCommandLineParser& arguments, const std::function<void(QIODevice&)>& write);
void writeStandardOutput(const std::function<void(QIODevice&)>& write);
void printLine(const QString& text);
/// A message on standard error, after the program's name.
void printMessage(const QString& text);

} // namespace tideline
