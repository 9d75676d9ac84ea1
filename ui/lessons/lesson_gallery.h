#pragma once

#include "ui/views/figure.h"

#include <QDialog>

class QListWidget;

namespace tideline {

/// The built-in lessons as thumbnails, in teaching order.
class LessonGallery : public QDialog {
    Q_OBJECT

public:
    LessonGallery(const QString& currentName, QWidget* parent);

Q_SIGNALS:
    /// As openScenario() takes it.
    void chosen(const QString& path);

private:
    void drawThumbnail(int index);

    QListWidget* list_;
};

} // namespace tideline
