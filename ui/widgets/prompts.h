#pragma once

#include <QString>

class QWidget;

namespace tideline {

enum class Answer { Safe, Destructive, Neither };

/// A question in plain text. Enter gives the safe answer and Escape neither. An empty answer has no button.
Answer ask(QWidget* parent, const QString& question, const QString& detail, const QString& safe,
           const QString& destructive, const QString& neither = {});

/// Each is empty if the user cancels.
QString choosePathToOpen(QWidget* parent, const QString& folder);
QString choosePathToWrite(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                          const QString& suffix);

} // namespace tideline
