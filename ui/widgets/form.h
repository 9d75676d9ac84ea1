#pragma once

#include "core/scenario/millis.h"

#include <QFormLayout>
#include <QLineEdit>

#include <functional>

class QComboBox;
class QDialog;
class QPushButton;

namespace tideline {

/// Labelled controls in two columns. Each gets an object name, and its label as its accessible name.
class Form : public QFormLayout {
public:
    explicit Form(QWidget* parent = nullptr);

    void addHeading(const QString& text);
    QLineEdit* addBox(const char* name, const QString& label, const QString& placeholder = {});
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& choices);
    /// Offers the usual zones, and takes any other. Empty means UTC.
    QLineEdit* addZoneBox(const char* name);

    void addControl(const char* name, const QString& label, QWidget* control);
};

/// Scrolls a new section's contents into view, since in a low window they open below its edge.
QWidget* scrolledTo(QWidget* contents);
/// Shows the start of the text.
void showText(QLineEdit* box, const QString& text);

/// What a box holds. Each throws Error, naming the box, unless it is within the range.
std::int64_t countIn(const QLineEdit* box, std::int64_t least, std::int64_t most);
Millis durationIn(const QLineEdit* box, Millis least);
QString zoneIn(const QLineEdit* box);
inline bool isBlank(const QLineEdit* box) {
    return box->text().trimmed().isEmpty();
}

/// Adds Cancel and the default button, which is returned, to the end of a dialog's last row.
QPushButton* addDialogButtons(QDialog* dialog, QBoxLayout* line, const char* name, const QString& text);

} // namespace tideline
