#pragma once

#include "core/import/import_error.h"
#include "core/import/preview.h"
#include "ui/documents/reading.h"
#include "ui/session/worker.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace tideline {

class ImportForm;
class PreviewTable;

/// Shows how data will be read, asks about whatever is in doubt, and reads it.
class ImportDialog : public QDialog {
public:
    /// Takes what has been read. The dialog stays open if it returns false.
    using Receiver = std::function<bool(const Input&, const Reading&)>;

    /// The input's bytes must be there.
    ImportDialog(Input input, Receiver receiver, QWidget* parent);

    void accept() override;

private:
    void chooseRole(int column, std::optional<Role> role);
    void refresh();
    void showPreview(const ImportPreview& preview);
    void showProblem(const ImportError& error);
    QString wordingOf(const ImportError& error) const;

    Input input_;
    Receiver receiver_;
    ImportPreview preview_;
    QLabel* format_;
    PreviewTable* table_;
    ImportForm* form_;
    QLabel* notes_;
    QLabel* problem_;
    QCheckBox* skip_;
    QPushButton* import_ = nullptr;
    bool isOpening_ = true; ///< Until the first preview, which for a large file comes after the dialog shows.
    Worker worker_;
};

} // namespace tideline
