#include "core/import/cells/cell_text.h"
#include "core/import/tables/field_table.h"
#include "core/import/tables/lines.h"

#include <algorithm>

namespace tideline {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// The fields that the consumer prints with a label, and the columns that they become.
constexpr std::pair<std::string_view, std::string_view> kLabels[] = {
    {"CreateTime:", "timestamp"}, {"LogAppendTime:", "timestamp"}, {"NO_TIMESTAMP", "timestamp"},
    {"Partition:", "partition"},  {"Offset:", "offset"},           {"Delivery:", "delivery"},
    {"Epoch:", "epoch"}};

/// Takes the first field off a line. Terminals turn the tabs into spaces.
std::string_view takeField(std::string_view& line, char separator) {
    const std::string_view field = line.substr(0, line.find(separator));
    line.remove_prefix(std::min(field.size() + 1, line.size()));
    line = separator == ' ' ? trimmed(line) : line;
    return trimmed(field);
}

/// Takes the labelled fields off a line, and returns how many there were.
template <typename Use>
int takeLabelled(std::string_view& line, char separator, Use use) {
    int count = 0;
    for (const auto& [label, name] : kLabels) {
        if (line.starts_with(label)) {
            use(name, takeField(line, separator).substr(label.size()));
            ++count;
        }
    }
    return count;
}

/// What kafka-console-consumer prints: labelled fields, then any of headers, key and message.
class ConsoleTable : public FieldTable {
public:
    ConsoleTable(std::string_view text, std::string_view first, std::int64_t firstLine)
        : text_(text), firstLine_(firstLine), separator_(first.find('\t') == kNowhere ? ' ' : '\t') {
        format = DataFormat::ConsoleConsumer;
        description = Text::tr("Output of kafka-console-consumer");
        labelled_ = takeLabelled(first, separator_, [](std::string_view, std::string_view) {});
        const std::string_view before = first.substr(0, first.find_first_of(separator_ == ' ' ? "{," : "{"));
        const auto fieldsBefore =
            separator_ == ' ' ? static_cast<int>(before.find(' ') != kNowhere) : std::ranges::count(before, separator_);
        hasHeaders_ = fieldsBefore > 1 || first.starts_with("NO_HEADERS");
        hasKey_ = fieldsBefore > (hasHeaders_ ? 1 : 0);
        learnColumns();
        markEnvelope(u"timestamp");
    }

private:
    void readRows(FieldTree& fields, const RowVisitor& visit) const override {
        Lines lines(text_);
        Row row;
        while (const auto line = lines.next()) {
            row.text = trimmed(*line);
            if (row.text.empty()) {
                continue;
            }
            row.line = lines.number();
            row.end = lines.offset();
            if (row.line < firstLine_) {
                row.kind = Row::Kind::Aside;
            } else {
                readMessage(fields, labelled_ > 0 ? row.text : *line, row);
            }
            if (!visit(row)) {
                return;
            }
        }
    }

    void readMessage(FieldTree& fields, std::string_view rest, Row& row) const {
        const auto orNothing = [](std::string_view field) { return field == "null" ? std::string_view() : field; };
        fields.startRow();
        const int labelled = takeLabelled(rest, separator_, [&](auto name, auto text) { fields.addText(name, text); });
        if (labelled != labelled_ || (labelled == 0 && rest.find(separator_) == kNowhere)) {
            row.kind = isToolRemark(row.text) ? Row::Kind::Aside : Row::Kind::Flawed;
            row.flaw = Text::tr("%1 is not laid out like the first message.").arg(inQuotes(row.text));
            return;
        }
        if (hasHeaders_) {
            takeField(rest, separator_);
        }
        const bool isValid = !hasKey_ || fields.addText("key", orNothing(takeField(rest, separator_)));
        fields.finishRow(row, isValid && fields.addText("payload", orNothing(trimmed(rest))));
    }

    std::string_view text_;
    std::int64_t firstLine_;
    char separator_;
    int labelled_ = 0;
    bool hasHeaders_ = false;
    bool hasKey_ = false;
};

bool isMessage(std::string_view line) {
    const bool isLabelled = std::ranges::any_of(kLabels, [&](const auto& label) {
        const std::size_t size = label.first.size();
        return line.starts_with(label.first) && line.size() > size &&
               (isDigit(line[size]) || line[size] == '-' || line[size] == '\t');
    });
    const std::size_t tab = line.find('\t');
    return isLabelled || (tab != kNowhere && line.substr(tab).starts_with("\t{\"") && line.ends_with('}'));
}

} // namespace

std::unique_ptr<Table> openConsoleTable(std::string_view text) {
    Lines lines(text);
    for (auto line = lines.nextFilled(); line && lines.number() <= kMostTitleLines; line = lines.nextFilled()) {
        if (isMessage(*line)) {
            return std::make_unique<ConsoleTable>(text, *line, lines.number());
        }
        if (line->find('\t') != kNowhere) {
            break;
        }
    }
    return nullptr;
}

} // namespace tideline
