#pragma once

#include "ui/documents/reading.h"
#include "ui/session/workspace.h"

#include <QDir>

class QMimeData;
class QWidget;

namespace tideline {

/// Opening and saving. Whatever goes wrong is reported through the session, and the open scenario stays as it was.
class Documents : public QObject {
public:
    /// The window then takes dropped files and text.
    Documents(Workspace& workspace, QWidget* window);

    void startNew();
    /// A scenario or a lesson opens before this returns. Data goes to the import dialog.
    void open(const QString& path);
    void chooseAndOpen();
    /// The same for the file or the text on the clipboard.
    void paste();
    /// Opens the import dialog.
    void askHowToRead(const Input& input);
    /// Shows what has been read, unless the user would rather keep unsaved work.
    bool show(const Input& input, const Reading& reading);
    /// Opens a copy kept of unsaved work on `origin`, as still unsaved.
    bool recover(const QString& copy, const QString& origin);

    bool save();
    bool saveAs();
    void exportResults();
    void exportJob();
    /// Where a file dialog starts: beside the open file, or else the last one.
    QDir folder() const;
    void announceWritten(const QStringList& paths);

    /// The file that the scenario came from or was last saved to, if any. Save may not be allowed to overwrite it.
    const QString& origin() const { return origin_; }
    /// Trying other settings or pauses in a lesson is not work to be saved; any other change is.
    bool hasUnsavedWork() const;
    /// Offers to save unsaved work. False if the user would rather stay.
    bool confirmDiscard();

    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void openInput(Input input);
    std::optional<Input> inputFrom(const QMimeData* data);
    bool saveTo(const QString& path);
    void exportWith(const QString& path, const std::function<void(const TaskControl&)>& write);
    QString suggestedPath(const QString& ending) const;
    /// Reports the Error that `action` throws, if any.
    bool attempt(const std::function<bool()>& action);

    Workspace& workspace_;
    QWidget* window_;
    QString origin_;
};

} // namespace tideline
