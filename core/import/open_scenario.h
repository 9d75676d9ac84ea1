#pragma once

#include "core/base/task_control.h"
#include "core/import/import_error.h"
#include "core/import/import_options.h"
#include "core/scenario/scenario.h"

namespace tideline {

struct Imported {
    Scenario scenario;   ///< It still needs validate().
    bool isData = false; ///< Otherwise it was a scenario file, which saving may overwrite.
    std::int64_t skippedRows = 0;
    QStringList notes = {}; ///< The choices made for the user, a sentence each.
};

/// Reads a scenario or data, from a file's bytes or the clipboard's. Safe on any thread.
/// Throws Error, which is an ImportError where the data is at fault, or Cancelled.
Imported importBytes(QByteArray bytes, const ImportOptions& options = {}, const TaskControl& control = {});

/// The same from a file, standard input as "-", or a built-in lesson as "lesson:NAME". Errors name the file.
Imported importFile(const QString& path, const ImportOptions& options = {}, const TaskControl& control = {});

/// The same without the notes.
Scenario openScenario(const QString& path, const ImportOptions& options = {});

} // namespace tideline
