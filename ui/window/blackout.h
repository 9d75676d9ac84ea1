#pragma once

class QWidget;

namespace tideline {

/// Covers the window in black until any key or click, and then gives `next` the focus.
void blackOut(QWidget* window, QWidget* next);

} // namespace tideline
