#include "core/editing/record_text.h"

#include "core/base/text_writer.h"

#include <QBuffer>

namespace tideline {
namespace {

void writeText(TextWriter& out, std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    const bool isFormula = start != std::string_view::npos && text.find_first_of("=+-@", start) == start;
    const bool needsQuotes = text.find_first_of("\t\r\n\"") != std::string_view::npos;
    out << (needsQuotes ? "\t\"" : "\t") << (isFormula ? "'" : "");
    for (const char character : text) {
        out << character << (character == '"' ? "\"" : "");
    }
    out << (needsQuotes ? "\"" : "");
}

template <typename Number>
void writeNumber(TextWriter& out, std::optional<Number> number) {
    out << '\t';
    if (number) {
        out << *number;
    }
}

} // namespace

Scenario excerptOf(const Scenario& scenario, RecordRange range) {
    Scenario excerpt;
    excerpt.statedTopics = scenario.statedTopics;
    excerpt.records = rewritten(*scenario.records, [&](std::size_t number, Record& record) {
        record.arrival.reset();
        return range.contains(number);
    });
    return excerpt;
}

QString recordsAsRows(const Records& records) {
    const bool hasLabels = !records.labels.ids.empty();
    const bool hasTopics = !records.topics.ids.empty();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    TextWriter out(buffer);
    out << "timestamp\tkey" << (records.values.empty() ? "" : "\tvalue") << (hasLabels ? "\tlabel" : "")
        << (hasTopics ? "\ttopic" : "") << (records.partitions.empty() ? "" : "\tpartition") << '\n';
    for (std::size_t number = 0; number < records.size(); ++number) {
        const Record record = records[number];
        out << record.timestamp;
        writeText(out, record.key.value_or(""));
        if (!records.values.empty()) {
            writeNumber(out, record.value);
        }
        if (hasLabels) {
            writeText(out, record.label.value_or(""));
        }
        if (hasTopics) {
            writeText(out, record.topic.value_or(""));
        }
        if (!records.partitions.empty()) {
            writeNumber(out, record.partition);
        }
        out << '\n';
    }
    out.flush();
    return QString::fromUtf8(buffer.data());
}

std::vector<Record> listOf(const Records& records) {
    std::vector<Record> list;
    list.reserve(records.size());
    for (std::size_t number = 0; number < records.size(); ++number) {
        list.push_back(records[number]);
    }
    return list;
}

} // namespace tideline
