#pragma once

#include "ui/session/workspace.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace tideline {

/// One of the three sliders, with its box for an exact value. The parallelism's also marks which values work.
class SettingSlider : public QWidget {
public:
    SettingSlider(Workspace& workspace, Field field, bool withHint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followScenario();
    bool showsMarks() const;
    void showHint();

    Workspace& workspace_;
    Field field_;
    bool withHint_;
    QSlider* slider_;
    QLabel* hint_;
    std::vector<std::int64_t> stops_;
    SharedRecords stopsFor_; ///< The stops stay put until the data changes or a value lies between them.
    int gesture_ = 0;
    bool marked_ = false;
};

} // namespace tideline
