#pragma once

#include "core/base/task_control.h"
#include "core/import/import_options.h"
#include "core/lessons/lesson.h"

namespace tideline {

/// Something to open, and how.
struct Input {
    QString path;                         ///< A file, "-" or "lesson:NAME". Empty for pasted or dropped text.
    std::optional<QByteArray> bytes = {}; ///< Kept once read: standard input cannot be read again.
    ImportOptions options = {};
    std::vector<std::pair<Field, std::int64_t>> settings = {};
    QStringList assignments = {}; ///< As --set takes them. They outrank the settings.

    bool isBuiltIn() const { return path.startsWith(u"lesson:"); }
    bool isFile() const { return !path.isEmpty() && path != u"-" && !isBuiltIn(); }
    /// For titles: without the folder.
    QString name() const;
};

/// An input that has been read and run, so that showing it cannot fail.
struct Reading {
    SharedTrace trace;
    std::optional<Lesson> lesson;
    bool isData = false;
    /// Whether saving over the file would keep all that it says: not so for data, `generate` or `lesson`.
    bool isRewritable = false;
    std::int64_t skippedRows = 0;
    QStringList notes;
};

/// Whether the input is data, as opposed to a scenario. Like the next it is for a worker, and throws Error or
/// Cancelled.
bool holdsData(Input& input, const TaskControl& control);

Reading readInput(Input& input, const TaskControl& control);

} // namespace tideline
