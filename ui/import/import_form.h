#pragma once

#include "core/import/import_error.h"
#include "core/import/preview.h"
#include "ui/documents/reading.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace tideline {

class Form;

/// The import dialog's choices other than the columns' roles. Each is shown only where it has an effect.
class ImportForm : public QWidget {
public:
    /// The time is the one column that is needed, so it can be chosen here too: `chooseTime` takes it, from 0.
    ImportForm(const ImportOptions& options, const std::function<void()>& changed,
               const std::function<void(int)>& chooseTime);

    /// Throws Error, naming a box that holds something unusable.
    void applyTo(Input& input) const;
    void follow(const ImportPreview& preview);
    /// Shows the control that settles a problem, and keeps it on show.
    void reveal(Problem problem, bool withFocus);
    /// A reader's message with its command-line options named as the controls here are.
    QString reworded(QString message) const;

private:
    void addJobChoices(const std::function<void()>& changed);
    void showRow(QWidget* control, bool shown);

    Form* form_;
    QComboBox* encoding_;
    QComboBox* time_;
    QComboBox* unit_;
    QComboBox* order_;
    QLineEdit* zone_;
    QComboBox* decimal_;
    QLineEdit* partitions_;
    QComboBox* arrival_;
    QLineEdit* parallelism_ = nullptr;
    QComboBox* placement_ = nullptr;
    QComboBox* kind_ = nullptr;
    QLineEdit* size_ = nullptr;
    std::vector<int> timeCandidates_;
};

} // namespace tideline
