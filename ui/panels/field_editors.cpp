#include "ui/panels/field_editors.h"

#include "core/base/text.h"
#include "core/editing/settings_edits.h"
#include "core/editing/typed_values.h"
#include "core/wording/field_names.h"
#include "ui/session/edits.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QLineEdit>

namespace tideline {
namespace {

constexpr int kBoxWidth = 78;

/// Calls `follow` now and after each change of the scenario, for as long as the widget lives.
template <typename Follow>
void keepCurrent(Session& session, QWidget* widget, Follow follow) {
    follow();
    QObject::connect(&session, &Session::scenarioChanged, widget, follow);
}

QWidget* makeChoice(Session& session, const FieldSpec& spec) {
    auto* box = new QComboBox;
    for (std::int64_t value = spec.least; value <= spec.most; ++value) {
        box->addItem(fieldValueText(spec.field, value));
    }
    box->setFocusPolicy(Qt::TabFocus);
    const auto follow = [&session, &spec, box] {
        box->setCurrentIndex(static_cast<int>(session.scenario().settings[spec.field]));
    };
    keepCurrent(session, box, follow);
    QObject::connect(box, &QComboBox::activated, box, [&session, &spec, follow](int index) {
        session.edit(withSetting(session.scenario(), spec.field, index), fieldLabel(spec.field));
        follow();
    });
    return box;
}

void submit(Session& session, const FieldSpec& spec, const QString& text) {
    const QString label = fieldLabel(spec.field);
    applyEdit(session, label, [&](Scenario scenario) {
        if (text.trimmed().isEmpty()) {
            scenario.settings.unset(spec.field);
            return scenario;
        }
        return withSetting(std::move(scenario), spec.field,
                           spec.type == FieldType::Count ? typedCount(label, text, spec.least, spec.most)
                                                         : typedDuration(label, text, spec.least));
    });
}

QWidget* makeValueBox(Session& session, const FieldSpec& spec) {
    auto* box = new QLineEdit;
    box->setAlignment(Qt::AlignRight);
    box->setFixedWidth(theme().px(kBoxWidth));
    const auto follow = [&session, &spec, box] {
        const Settings& settings = session.scenario().settings;
        const QString text = fieldValueText(spec.field, settings[spec.field]);
        box->setPlaceholderText(text);
        box->setText(spec.follows && !settings.stated(spec.field) ? QString() : text);
        box->setCursorPosition(0);
    };
    keepCurrent(session, box, follow);
    onEntered(box, [&session, &spec, box, follow] {
        submit(session, spec, box->text());
        follow();
    });
    return box;
}

} // namespace

QWidget* makeFieldEditor(Session& session, Field field) {
    const FieldSpec& spec = specOf(field);
    QWidget* editor = spec.type == FieldType::Choice || spec.type == FieldType::Flag ? makeChoice(session, spec)
                                                                                     : makeValueBox(session, spec);
    editor->setObjectName(fromUtf8(spec.path));
    editor->setAccessibleName(fieldLabel(field));
    editor->setToolTip(plainToolTip(fieldHint(field)));
    return editor;
}

QWidget* makeFieldForm(Session& session, const std::vector<Field>& fields) {
    constexpr int kFormWidth = 192;
    auto* form = new QWidget;
    QVBoxLayout* rows = column(form, {}, 4);
    for (const Field field : fields) {
        auto* line = new QWidget;
        QLabel* label = plainLabel(fieldLabel(field), TextStyle::Small);
        QWidget* editor = makeFieldEditor(session, field);
        label->setToolTip(editor->toolTip());
        editor->ensurePolished();
        const int editorWidth = std::min(editor->sizeHint().width(), editor->maximumWidth());
        const bool fits = label->sizeHint().width() + editorWidth < theme().px(kFormWidth);
        QBoxLayout* pair = fits ? static_cast<QBoxLayout*>(row(line, {}, 0)) : column(line, {}, 0);
        pair->addWidget(label, 1);
        pair->addWidget(editor);
        rows->addWidget(line);
        keepCurrent(session, line,
                    [&session, line, field] { line->setVisible(session.scenario().settings.applies(field)); });
    }
    return form;
}

} // namespace tideline
