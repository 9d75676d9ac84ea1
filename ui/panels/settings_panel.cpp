#include "ui/panels/settings_panel.h"

#include "core/base/text.h"
#include "core/explain/state_names.h"
#include "core/wording/field_names.h"
#include "ui/editing/editing.h"
#include "ui/panels/field_editors.h"
#include "ui/panels/setting_slider.h"
#include "ui/widgets/section.h"
#include "ui/widgets/widgets.h"

#include <QScrollArea>

namespace tideline {
namespace {

/// The fields whose path in the file starts with `group`, but for those that have a slider.
std::vector<Field> fieldsOf(std::string_view group, const std::vector<Field>& others = {}) {
    std::vector<Field> fields;
    for (const FieldSpec& spec : fieldSpecs()) {
        if (spec.path.starts_with(group) && std::ranges::find(kSliderFields, spec.field) == std::end(kSliderFields)) {
            fields.push_back(spec.field);
        }
    }
    fields.insert(fields.end(), others.begin(), others.end());
    return fields;
}

QWidget* makeSections(Session& session) {
    auto* sections = new QWidget;
    QVBoxLayout* layout = column(sections, {12, 0, 10, 0}, 0);
    const auto add = [&](const char* name, const QString& title, std::function<QWidget*()> contents,
                         const std::function<QString(const Scenario&)>& summary) {
        auto* section = new Section(title, std::move(contents));
        section->setObjectName(name);
        const auto follow = [section, &session, summary] { section->setSummary(summary(session.scenario())); };
        follow();
        QObject::connect(&session, &Session::scenarioChanged, section, follow);
        layout->addWidget(section);
        return section;
    };
    const auto valueOf = [](Field field) {
        return [field](const Scenario& scenario) { return fieldValueText(field, scenario.settings[field]); };
    };
    add(
        "window", Text::tr("Window"), [&session] { return makeFieldForm(session, fieldsOf("window.")); },
        valueOf(Field::WindowKind))
        ->setOpen(true);
    add(
        "watermarks", Text::tr("Watermarks"),
        [&session] { return makeFieldForm(session, fieldsOf("watermarks.", {Field::Rebalance})); },
        valueOf(Field::Placement));
    add(
        "source", Text::tr("Source"), [&session] { return makeFieldForm(session, fieldsOf("source.")); },
        [](const Scenario& scenario) {
            return scenario.settings.connector() == Connector::KafkaSource ? fieldValueText(Field::Connector, 0)
                                                                           : Text::tr("old connector");
        });
    add(
        "topics", Text::tr("Topics"), [&session] { return makeTopicsForm(session); },
        [](const Scenario& scenario) { return partitionCount(scenario.partitionCount()); });
    add(
        "scenario", Text::tr("Scenario"), [&session] { return makeScenarioForm(session); },
        [](const Scenario& scenario) { return recordCount(std::ssize(scenario.records->timestamps)); });
    layout->addStretch();
    return sections;
}

} // namespace

QWidget* makeSettingsPanel(Workspace& workspace) {
    auto* panel = new QWidget;
    QVBoxLayout* layout = column(panel, {0, 10, 0, 0}, 8);
    for (const Field field : kSliderFields) {
        auto* slider = new SettingSlider(workspace, field, true);
        slider->setContentsMargins(12, 0, 10, 0);
        layout->addWidget(slider);
    }
    layout->addWidget(scrolled(makeSections(workspace.session)), 1);
    return panel;
}

} // namespace tideline
