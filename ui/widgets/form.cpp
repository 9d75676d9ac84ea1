#include "ui/widgets/form.h"

#include "core/editing/typed_values.h"
#include "core/wording/time_format.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialog>
#include <QDialogButtonBox>
#include <QScrollArea>
#include <QTimer>

namespace tideline {

Form::Form(QWidget* parent) : QFormLayout(parent) {
    setContentsMargins({});
    setHorizontalSpacing(8);
    setVerticalSpacing(4);
    setFieldGrowthPolicy(AllNonFixedFieldsGrow);
    setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void Form::addHeading(const QString& text) {
    QLabel* heading = plainLabel(text, TextStyle::Bold);
    heading->setContentsMargins(0, rowCount() == 0 ? 0 : 8, 0, 0);
    addRow(heading);
}

void Form::addControl(const char* name, const QString& label, QWidget* control) {
    control->setObjectName(name);
    control->setAccessibleName(label);
    control->setMinimumWidth(theme().px(70));
    QLabel* caption = plainLabel(label, TextStyle::Small);
    caption->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    addRow(caption, control);
}

QLineEdit* Form::addBox(const char* name, const QString& label, const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(placeholder);
    addControl(name, label, box);
    return box;
}

QComboBox* Form::addChoice(const char* name, const QString& label, const QStringList& choices) {
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addControl(name, label, box);
    return box;
}

QLineEdit* Form::addZoneBox(const char* name) {
    QLineEdit* box = addBox(name, Text::tr("Time zone"), "UTC");
    box->setToolTip(Text::tr("A name such as Asia/Shanghai, or an offset such as +08:00"));
    // The list of zones is read only once someone types.
    connect(box, &QLineEdit::textEdited, box, [box] {
        if (box->completer() == nullptr) {
            QStringList names;
            for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
                names += QString::fromLatin1(id);
            }
            auto* completer = new QCompleter(names, box);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            completer->setFilterMode(Qt::MatchContains);
            box->setCompleter(completer);
            connect(completer, qOverload<const QString&>(&QCompleter::activated), box, [box] {
                box->setModified(true); // picking from the list does not count as typing
                Q_EMIT box->editingFinished();
            });
        }
    });
    return box;
}

QWidget* scrolledTo(QWidget* contents) {
    constexpr int kLaidOutMs = 30;
    QTimer::singleShot(kLaidOutMs, contents, [contents] {
        for (QWidget* outer = contents; outer != nullptr; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                area->ensureWidgetVisible(contents->parentWidget(), 0, 0);
            }
        }
    });
    return contents;
}

void showText(QLineEdit* box, const QString& text) {
    box->setText(text);
    box->setCursorPosition(0);
}

std::int64_t countIn(const QLineEdit* box, std::int64_t least, std::int64_t most) {
    return typedCount(box->accessibleName(), box->text(), least, most);
}

Millis durationIn(const QLineEdit* box, Millis least) {
    return typedDuration(box->accessibleName(), box->text(), least);
}

QString zoneIn(const QLineEdit* box) {
    QString name = box->text().trimmed();
    if (!name.isEmpty() && !zoneNamed(name).isValid()) {
        throw Error(Text::tr("\"%1\" is not a time zone. Write one as Asia/Shanghai or +08:00.").arg(name));
    }
    return name;
}

QPushButton* addDialogButtons(QDialog* dialog, QBoxLayout* line, const char* name, const QString& text) {
    auto* buttons = new QDialogButtonBox;
    QPushButton* go = button(text);
    QPushButton* cancel = button(Text::tr("Cancel"));
    go->setObjectName(name);
    cancel->setObjectName("cancel");
    cancel->setAutoDefault(false);
    buttons->addButton(go, QDialogButtonBox::AcceptRole);
    buttons->addButton(cancel, QDialogButtonBox::RejectRole);
    line->addWidget(buttons, 0, Qt::AlignBottom);
    go->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return go;
}

} // namespace tideline
