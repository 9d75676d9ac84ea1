#pragma once

#include "ui/export/export_request.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace tideline {

class Form;

/// The choices that make up an export. It shows only those that the chosen kind has.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    explicit ExportForm(ExportRequest start);

    ExportRequest request() const;
    /// The end of the range that was last changed, or else the scene's own step.
    Step stepOfInterest() const;

Q_SIGNALS:
    void changed();

private:
    QComboBox* addChoice(const QString& label, const char* name, const QStringList& choices, int chosen);
    QSpinBox* makeNumber(const QString& label, const char* name, int least, int most, int value);
    void addPair(const QString& label, QSpinBox* first, const QString& between, QSpinBox* second);
    void adaptToKind();

    ExportRequest start_;
    Form* rows_;
    QComboBox* kind_;
    QComboBox* view_;
    QComboBox* theme_;
    QSpinBox* width_;
    QSpinBox* height_;
    QCheckBox* numbered_;
    QSpinBox* first_;
    QSpinBox* last_;
    QSpinBox* lastChanged_;
    bool sizeIsChosen_ = false;
};

} // namespace tideline
