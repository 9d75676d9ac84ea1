#include "core/base/text.h"
#include "ui/editing/editing.h"
#include "ui/editing/generator_dialog.h"
#include "ui/session/edits.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

namespace tideline {
namespace {

std::optional<std::string> unlessEmpty(const QString& text) {
    return text.isEmpty() ? std::nullopt : std::optional(text.toStdString());
}

} // namespace

QWidget* makeScenarioForm(Session& session) {
    auto* widget = new QWidget;
    auto* form = new Form(widget);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    QLineEdit* title = form->addBox("scenarioTitle", Text::tr("Title"), Text::tr("Untitled"));
    QLineEdit* zone = form->addZoneBox("zone");
    QPushButton* generate = button(Text::tr("Generate records…"));
    form->addRow(generate);

    const auto follow = [&session, title, zone] {
        showText(title, fromUtf8(session.scenario().title.value_or("")));
        showText(zone, fromUtf8(session.scenario().view.zone.value_or("")));
    };
    follow();
    QObject::connect(&session, &Session::scenarioChanged, widget, follow);
    QObject::connect(generate, &QPushButton::clicked, widget,
                     [&session, widget] { openGeneratorDialog(session, widget->window()); });
    for (QLineEdit* box : {title, zone}) {
        onEntered(box, [&session, title, zone, box, follow] {
            applyEdit(session, box->accessibleName(), [&](Scenario scenario) {
                if (box == title) {
                    scenario.title = unlessEmpty(title->text().trimmed());
                } else {
                    scenario.view.zone = unlessEmpty(zoneIn(zone));
                }
                return scenario;
            });
            follow();
        });
    }
    return scrolledTo(widget);
}

} // namespace tideline
