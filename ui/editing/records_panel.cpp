#include "core/base/text.h"
#include "ui/editing/editing.h"
#include "ui/editing/records_table.h"
#include "ui/views/marks.h"
#include "ui/widgets/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>

namespace tideline {
namespace {

/// It keeps the focus after Enter, for the next line.
class RecordInput : public QLineEdit {
public:
    explicit RecordInput(RecordEditor& editor) : editor_(editor) {
        setObjectName("recordInput");
        setAccessibleName(Text::tr("Type the next record"));
        setToolTip(Text::tr("A key, a timestamp and perhaps a value. It arrives right after the current step."));
        setMaxLength(INT_MAX);
        const auto showExample = [this] {
            const Moment& moment = editor_.session().moment();
            const bool inSeconds = MarkTexts(moment.trace->records()).inSeconds();
            const QString time = moment.time.showsClockTimes() ? "10:00:05" : inSeconds ? "13s" : "13";
            setPlaceholderText(Text::tr("Type the next record: %1").arg("a," + time));
        };
        showExample();
        connect(&editor.session(), &Session::traceChanged, this, showExample);
        connect(&editor.session(), &Session::opened, this, [this] {
            if (editor_.session().scenario().records->empty()) {
                setFocus();
            }
        });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            clearFocus();
        } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
            QLineEdit::keyPressEvent(event);
        } else if (!text().trimmed().isEmpty() && editor_.typeRecords(text())) {
            setText({}); // unlike clear(), it leaves the box nothing of its own to undo
        }
    }

    bool event(QEvent* event) override {
        const auto* press = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        if (press != nullptr && text().isEmpty() &&
            (press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo))) {
            event->ignore(); // so it takes back the record just typed
            return true;
        }
        return QLineEdit::event(event);
    }

private:
    RecordEditor& editor_;
};

void fillRecordsTab(QWidget* tab, RecordEditor& editor, const QList<QAction*>& actions) {
    constexpr qsizetype kButtons = 5;
    auto* table = new RecordsTable(editor);
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    table->addActions(actions);
    QVBoxLayout* layout = column(tab, {}, 0);
    QHBoxLayout* tools = row(nullptr, {6, 4, 6, 4}, 3);
    layout->addLayout(tools);
    layout->addWidget(table, 1);
    for (QAction* action : actions.first(kButtons)) {
        QPushButton* tool = buttonFor(action);
        tool->setFont(theme().font(TextStyle::Small));
        tool->setStyleSheet("padding: 2px 8px");
        tools->addWidget(tool);
    }
    tools->insertStretch(kButtons - 1);
    tab->setFocusProxy(table);
}

/// A table needs more rows than a log does.
void makeRoomFor(QWidget* panel) {
    auto* splitter = qobject_cast<QSplitter*>(panel->parentWidget());
    if (splitter != nullptr && panel->height() < splitter->height() * 6 / 10) {
        splitter->setSizes({splitter->height() * 4 / 10, splitter->height() * 6 / 10});
    }
}

} // namespace

QWidget* withRecordEditing(QTabWidget* tables, const Menus& menus) {
    RecordEditor& editor = RecordEditor::of(menus);
    auto* panel = new QWidget;
    auto* tab = new QWidget;
    auto* input = new RecordInput(editor);
    tab->setObjectName("records");
    tables->addTab(tab, Text::tr("Records"));
    QVBoxLayout* layout = column(panel, {}, 0);
    QHBoxLayout* line = row(nullptr, {6, 3, 6, 5}, 0);
    layout->addWidget(tables, 1);
    layout->addLayout(line);
    line->addWidget(input);

    QList<QAction*> actions;
    for (const char* name :
         {"addRecord", "deleteRecords", "moveUp", "moveDown", "goToRecord", "copyRecords", "pasteRecords"}) {
        actions += menus[name];
    }
    QObject::connect(tables, &QTabWidget::currentChanged, tab, [tables, tab, panel, actions, &editor] {
        if (tables->currentWidget() == tab && tab->layout() == nullptr) {
            fillRecordsTab(tab, editor, actions);
            makeRoomFor(panel);
        }
    });
    menus["typeRecord"]->setEnabled(true);
    menus["editRecords"]->setEnabled(true);
    QObject::connect(menus["typeRecord"], &QAction::triggered, input, qOverload<>(&QWidget::setFocus));
    QObject::connect(menus["editRecords"], &QAction::triggered, tab, [tables, tab, &editor] {
        tables->setCurrentWidget(tab);
        const Session& session = editor.session();
        if (editor.selection().count == 0 && !session.scenario().records->empty()) {
            const Position arrived = session.isBusy() ? 0 : session.moment().state.at.arrived;
            const std::size_t number = arrived == 0 ? 0 : session.trace()->recordAt(arrived - 1);
            editor.select({number, 1}, number);
        }
        tab->setFocus();
    });
    return panel;
}

} // namespace tideline
