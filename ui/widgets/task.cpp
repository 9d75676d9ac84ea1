#include "ui/widgets/task.h"

#include "core/engine/simulate.h"
#include "ui/session/worker.h"
#include "ui/widgets/widgets.h"

#include <QDialog>
#include <QEventLoop>
#include <QProgressBar>
#include <QSemaphore>
#include <QTimer>

namespace tideline {
namespace {

constexpr int kUnnoticedMs = 40;
constexpr int kPatienceMs = 250; ///< A dialog for anything shorter would only flash.
constexpr int kPollMs = 25;
constexpr int kBarSteps = 1000;

struct TaskState {
    std::atomic<bool> cancel = false;
    std::atomic<double> progress = 0;
    QSemaphore finished;
    std::exception_ptr failure;
};

/// It stays until the job has really stopped, since the job may use its caller's variables.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& caption, TaskState& state, Stoppable stoppable)
        : QDialog(parent), state_(state), bar_(new QProgressBar), cancel_(button(Text::tr("Cancel"))) {
        setObjectName("progress");
        setWindowTitle("Tideline");
        setMinimumWidth(theme().px(380));
        bar_->setAccessibleName(caption);
        bar_->setTextVisible(false);
        bar_->setFixedHeight(theme().px(10));
        cancel_->setObjectName("cancel");
        cancel_->setAutoDefault(false);
        QVBoxLayout* layout = column(this, {16, 14, 16, 14}, 10);
        layout->addWidget(wrappedLabel(caption));
        layout->addWidget(bar_);
        layout->addWidget(cancel_, 0, Qt::AlignRight);
        cancel_->setVisible(stoppable == Stoppable::Yes);
        connect(cancel_, &QPushButton::clicked, this, &QDialog::reject);
    }

    void poll() {
        const double part = state_.progress;
        bar_->setMaximum(part > 0 && part < 1 ? kBarSteps : 0);
        bar_->setValue(static_cast<int>(part * kBarSteps));
        if (state_.finished.available() > 0) {
            accept();
        }
    }

    void reject() override {
        state_.cancel = !cancel_->isHidden();
        cancel_->setEnabled(false);
    }

private:
    TaskState& state_;
    QProgressBar* bar_;
    QPushButton* cancel_;
};

void waitFor(TaskState& state, QWidget* parent, const QString& caption, Stoppable stoppable) {
    QEventLoop quietly;
    QTimer poll;
    poll.start(kPollMs);
    QTimer::singleShot(kPatienceMs, &quietly, &QEventLoop::quit);
    QObject::connect(&poll, &QTimer::timeout, &quietly, [&] {
        if (state.finished.available() > 0) {
            quietly.quit();
        }
    });
    quietly.exec(QEventLoop::ExcludeUserInputEvents);
    if (state.finished.available() == 0) {
        ProgressDialog dialog(parent, caption, state, stoppable);
        QObject::connect(&poll, &QTimer::timeout, &dialog, &ProgressDialog::poll);
        dialog.exec();
    }
    state.finished.acquire();
}

} // namespace

bool runTask(QWidget* parent, const QString& caption, const std::function<void(const TaskControl&)>& job,
             Stoppable stoppable) {
    TaskState state;
    Worker worker;
    worker.start([&](const Worker::Ticket& /*ticket*/) {
        try {
            job({&state.cancel, [&](double part) { state.progress = part; }});
        } catch (const std::bad_alloc&) {
            state.failure = std::make_exception_ptr(outOfMemory());
        } catch (...) {
            state.failure = std::current_exception();
        }
        state.finished.release();
    });
    if (!state.finished.tryAcquire(1, kUnnoticedMs)) {
        waitFor(state, parent, caption, stoppable);
    }
    if (state.failure && !state.cancel) {
        std::rethrow_exception(state.failure);
    }
    return !state.cancel;
}

} // namespace tideline
