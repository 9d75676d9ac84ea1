#pragma once

#include "app/command.h"
#include "core/import/import_options.h"
#include "core/trace/trace.h"

namespace tideline {

/// The options of every command that reads FILE, after the command's own.
QList<QCommandLineOption> withInputOptions(QList<QCommandLineOption> own);

/// Throws UsageError unless there is just one.
QString fileArgument(const QCommandLineParser& arguments);

/// How the command line says to read a data file. Throws UsageError.
ImportOptions importOptions(const QCommandLineParser& arguments);

/// The valid scenario that FILE and the options amount to. Throws Error or UsageError.
Scenario loadInput(const QCommandLineParser& arguments);

/// Runs it; a limit met on the way is reported as FILE's.
SharedTrace simulateInput(const QCommandLineParser& arguments, const Scenario& scenario);

} // namespace tideline
