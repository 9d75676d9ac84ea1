#pragma once

#include "ui/session/lesson_run.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tideline {

/// The beat's text, its question and, once it is out, its answer. Hidden unless a lesson is open.
class LessonCard : public QFrame {
public:
    /// Without `previous` and `next` it stands upright and has no buttons for them, as when presenting.
    LessonCard(LessonRun& run, QAction* previous, QAction* next, QAction* back);

private:
    void follow();

    LessonRun& run_;
    QLabel* progress_;
    QLabel* changes_;
    QLabel* text_;
    QLabel* question_;
    QLabel* answer_;
    QPushButton* back_;
};

} // namespace tideline
