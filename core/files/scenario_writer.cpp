#include "core/files/scenario_writer.h"

#include "core/base/files.h"
#include "core/base/text_writer.h"
#include "core/files/header_writer.h"

#include <QBuffer>

namespace tideline {

void writeScenario(const Scenario& scenario, QIODevice& device) {
    const Records& records = *scenario.records;
    const std::vector<std::string> keys = jsonStrings(records.keys.distinct);
    const std::vector<std::string> labels = jsonStrings(records.labels.distinct);
    const std::vector<std::string> topics = jsonStrings(records.topics.distinct);

    TextWriter out(device);
    out << "{\n  " << headerMembers(scenario) << ",\n  \"records\": [";
    for (std::size_t number = 0; number < records.size(); ++number) {
        const Record record = records[number];
        out << (number == 0 ? "\n    {" : ",\n    {");
        if (record.key) {
            out << "\"key\": " << keys[records.keys.ids[number]] << ", ";
        }
        out << "\"timestamp\": " << record.timestamp;
        if (record.value) {
            out << ", \"value\": " << *record.value;
        }
        if (record.label) {
            out << ", \"label\": " << labels[records.labels.ids[number]];
        }
        if (record.topic) {
            out << ", \"topic\": " << topics[records.topics.ids[number]];
        }
        if (record.partition) {
            out << ", \"partition\": " << *record.partition;
        }
        if (record.arrival) {
            out << ", \"arrival_ms\": " << *record.arrival;
        }
        out << '}';
    }
    out << (records.empty() ? "]\n}\n" : "\n  ]\n}\n");
    out.flush();
}

void saveScenario(const Scenario& scenario, const QString& path) {
    writeFile(path, [&](QIODevice& file) { writeScenario(scenario, file); });
}

QByteArray scenarioJson(const Scenario& scenario) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeScenario(scenario, buffer);
    return buffer.data();
}

} // namespace tideline
