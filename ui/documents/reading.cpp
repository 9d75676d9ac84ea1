#include "ui/documents/reading.h"

#include "core/base/files.h"
#include "core/editing/settings_edits.h"
#include "core/files/assignments.h"
#include "core/files/validation.h"
#include "core/import/input_text.h"
#include "core/import/open_scenario.h"
#include "core/import/preview.h"
#include "core/lessons/catalogue.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>

namespace tideline {
namespace {

void fetch(Input& input) {
    if (!input.bytes && !input.isBuiltIn()) {
        input.bytes = readFile(input.path);
    }
}

bool generatesRecords(const Input& input) {
    const QByteArray text = decodeText(input.bytes.value_or(QByteArray()), input.options.encoding);
    return text.contains("\"generate\"") && QJsonDocument::fromJson(text).object().contains(u"generate");
}

Scenario adjusted(Scenario scenario, const Input& input) try {
    if (isLesson(scenario) && !input.assignments.isEmpty()) {
        scenario.title = titleOf(scenario).toStdString();
        scenario.lessonJson.clear(); // its text would no longer be true
    }
    for (const auto& [field, value] : input.settings) {
        scenario = withSetting(std::move(scenario), field, value);
    }
    return input.assignments.isEmpty() ? scenario : withAssignments(std::move(scenario), input.assignments);
} catch (const Error& error) {
    throw error.in("--set");
}

Reading ran(const Imported& imported, const Input& input, const TaskControl& control) {
    Reading reading{{}, {}, imported.isData, false, imported.skippedRows, imported.notes};
    reading.isRewritable =
        input.isFile() && !imported.isData && !isLesson(imported.scenario) && !generatesRecords(input);
    if (control.progress) {
        control.progress(1);
    }
    const Scenario scenario = adjusted(imported.scenario, input);
    if (isLesson(scenario)) {
        validate(scenario);
        reading.lesson.emplace(scenario);
    } else {
        reading.trace = simulateChecked(scenario, {control.cancel});
    }
    return reading;
}

} // namespace

QString Input::name() const {
    return path.isEmpty() ? Text::tr("Pasted text")
           : path == u"-" ? Text::tr("standard input")
                          : QFileInfo(path).fileName();
}

bool holdsData(Input& input, const TaskControl& control) {
    fetch(input);
    if (!input.bytes) {
        return false;
    }
    // What no choice in the dialog could mend is left for the reader to report.
    const ImportPreview preview = previewImport(*input.bytes, input.options, 1, control);
    const bool isHopeless = preview.problem && preview.problem->problem == Problem::Other && preview.rows.empty();
    return !preview.isScenario && !isHopeless;
}

Reading readInput(Input& input, const TaskControl& control) {
    fetch(input);
    Imported imported = input.bytes ? Imported() : importFile(input.path, input.options);
    const QString place = input.isFile() ? QDir::toNativeSeparators(input.path) : input.name();
    try {
        if (input.bytes) {
            imported = importBytes(*input.bytes, input.options, control);
        }
        return ran(imported, input, control);
    } catch (const ImportError& error) {
        throw error.at(place);
    } catch (const Error& error) {
        throw error.in(place);
    }
}

} // namespace tideline
