#include "core/files/scenario_reader.h"

#include "core/files/header_reader.h"
#include "core/files/json_fields.h"
#include "core/files/json_values.h"
#include "core/files/records_reader.h"
#include "core/generator/stream_reader.h"

#include <QJsonDocument>

namespace tideline {
namespace {

namespace json = simdjson::ondemand;

Scenario readDocument(json::document& document, std::size_t fileBytes) {
    if (document.type() != json::json_type::object) {
        throw Error(Text::tr("a scenario must be one JSON object in { }."));
    }
    QJsonObject header;
    SharedRecords records;
    for (json::field member : document.get_object()) {
        const QString name = fromUtf8(member.unescaped_key());
        if (header.contains(name) || (name == u"records" && records)) {
            throw statedTwice(name);
        }
        if (name != u"records") {
            header.insert(name, toQt(member.value(), name));
            continue;
        }
        try {
            records = readRecords(member.value(), fileBytes);
        } catch (const Error&) {
            // A newer format explains a strange record better than the record does, wherever it is stated.
            document.rewind();
            if (json::value format; document["format"].get(format) == simdjson::SUCCESS) {
                checkFormat(toQt(format, "format"));
            }
            throw;
        }
    }
    if (document.current_location().error() == simdjson::SUCCESS) {
        throw simdjson::simdjson_error(simdjson::TAPE_ERROR); // text follows the closing brace
    }
    Scenario scenario = readHeader(header);
    if (const JsonField generate = JsonField(header, {})["generate"]; generate.isStated()) {
        if (records) {
            throw Error(Text::tr("it works only in a file that has no records; state one or the other."))
                .in("generate");
        }
        return withStreamFrom(std::move(scenario), generate);
    }
    if (records) {
        scenario.records = std::move(records);
    }
    return scenario;
}

/// The quick parser does not always know where the text went wrong; Qt's does.
Error syntaxError(const QByteArray& json, const char* cause) {
    QJsonParseError problem;
    QJsonDocument::fromJson(json, &problem);
    if (problem.error == QJsonParseError::NoError) {
        return Error(Text::tr("it is not valid JSON (%1).").arg(cause));
    }
    return Error(Text::tr("it is not valid JSON near line %1 (%2).")
                     .arg(json.first(std::min<qsizetype>(problem.offset, json.size())).count('\n') + 1)
                     .arg(problem.errorString()));
}

} // namespace

Scenario parseScenario(QByteArray json) {
    const auto size = static_cast<std::size_t>(json.size());
    json.reserve(json.size() + static_cast<qsizetype>(simdjson::SIMDJSON_PADDING));
    try {
        json::parser parser;
        json::document document = parser.iterate(json.constData(), size, size + simdjson::SIMDJSON_PADDING);
        return readDocument(document, size);
    } catch (const simdjson::simdjson_error& error) {
        throw syntaxError(json, error.what());
    }
}

} // namespace tideline
