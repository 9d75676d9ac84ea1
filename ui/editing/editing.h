#pragma once

#include "ui/session/workspace.h"
#include "ui/widgets/menus.h"

class QTabWidget;

namespace tideline {

class FigureView;

/// The actions on records, and dragging and double-clicking on the timeline.
void addRecordActions(Menus& menus, QMenu* menu, Workspace& workspace, FigureView* timeline);

/// Adds the Records tab to the tables, and returns them above the box that takes typed records.
QWidget* withRecordEditing(QTabWidget* tables, const Menus& menus);

// The contents of sections of the settings panel.
QWidget* makeTopicsForm(Session& session);
QWidget* makeScenarioForm(Session& session);
} // namespace tideline
