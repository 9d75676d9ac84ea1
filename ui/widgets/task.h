#pragma once

#include "core/base/error.h"
#include "core/base/task_control.h"

class QWidget;

namespace tideline {

enum class Stoppable { No, Yes };

/// Runs `job` on a worker and returns when it is over. Meanwhile the window paints but takes no input, and a long job
/// shows its progress. False if the user cancelled. Throws the job's Error.
bool runTask(QWidget* parent, const QString& caption, const std::function<void(const TaskControl&)>& job,
             Stoppable stoppable = Stoppable::Yes);

} // namespace tideline
