#include "core/import/open_scenario.h"

#include "core/base/files.h"
#include "core/files/scenario_reader.h"
#include "core/import/data_file.h"
#include "core/import/input_text.h"
#include "core/import/tables/json_extent.h"

#include <QFile>

namespace tideline {
namespace {

Imported readScenario(QByteArray text, const ImportOptions& options) {
    Imported imported{parseScenario(std::move(text))};
    if (!options.zone.isEmpty()) {
        imported.scenario.view.zone = LocalZone(options.zone).name().toStdString();
    }
    ImportOptions usable;
    usable.zone = options.zone;
    usable.encoding = options.encoding;
    usable.suggestWindow = options.suggestWindow;
    if (options != usable) {
        imported.notes += Text::tr("This is a scenario, so the options for data files have no effect.");
    }
    return imported;
}

} // namespace

Imported importBytes(QByteArray bytes, const ImportOptions& options, const TaskControl& control) {
    QByteArray text = decodeText(std::move(bytes), options.encoding);
    stopIfCancelled(control.cancel);
    return isScenario(viewOf(text)) ? readScenario(std::move(text), options)
                                    : DataFile(std::move(text)).read(options, control);
}

Imported importFile(const QString& path, const ImportOptions& options, const TaskControl& control) {
    const bool isLesson = path.startsWith(u"lesson:");
    const QString file = isLesson ? ":/lessons/" + path.section(u':', 1) + ".json" : path;
    if (isLesson && !QFile::exists(file)) {
        throw Error(Text::tr("there is no such lesson; `tideline lessons` lists them.")).in(path);
    }
    QByteArray bytes = readFile(file);
    const QString place = path == u"-" ? Text::tr("standard input") : path;
    try {
        return importBytes(std::move(bytes), options, control);
    } catch (const ImportError& error) {
        throw error.at(place);
    } catch (const Error& error) {
        throw error.in(place);
    }
}

Scenario openScenario(const QString& path, const ImportOptions& options) {
    return importFile(path, options).scenario;
}

} // namespace tideline
