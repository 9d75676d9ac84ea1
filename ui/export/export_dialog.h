#pragma once

#include "ui/export/export_request.h"

#include <QDialog>
#include <QDir>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace tideline {

class ExportForm;

/// Previews an export, asks where it goes and writes it. It is accepted once the files are there.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Scene& scene, ViewKind view, std::optional<Lesson> lesson, const QDir& folder = {},
                 QWidget* parent = nullptr);

    /// The files written, once it is accepted.
    const QStringList& written() const { return written_; }

    /// Asks where the export goes, and writes it.
    void accept() override;
    /// During an export, this cancels the export and leaves the dialog open.
    void reject() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void checkChoices();
    void drawPreview();
    bool mayReplace(const QString& path, const QString& chosen);
    void write(const QString& path);
    void setWriting(bool writing);
    void say(const QString& text, const char* look);

    QDir folder_;
    ExportForm* form_;
    QLabel* preview_;
    QLabel* message_;
    QProgressBar* progress_;
    QPushButton* export_;
    QTimer previewDue_;
    QStringList written_;
    bool writing_ = false;
    bool cancelled_ = false;
};

} // namespace tideline
