#include "core/import/cells/cell_text.h"
#include "core/import/tables/field_table.h"
#include "core/import/tables/json_extent.h"
#include "core/import/tables/lines.h"
#include "core/scenario/limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace tideline {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::int64_t lineEndsIn(std::string_view text) {
    const auto feeds = std::ranges::count(text, '\n');
    return feeds > 0 ? feeds : std::ranges::count(text, '\r');
}

/// JSON Lines, indented objects one after another, or an array of records.
class JsonTable : public FieldTable {
public:
    JsonTable(std::string_view text, std::string_view json) : text_(text), start_(json.data() - text.data()) {
        static const QRegularExpression kWrapper(
            R"re(^\{\s*(?:"\w+"|[^{\[]*"(?:data|items|rows|events|messages|results|list)")\s*:\s*(?=\[\s*\{))re");
        const std::size_t extent = json.starts_with('{') ? jsonExtent(json) : kNowhere;
        const std::string_view after = json.substr(std::min(extent, json.size()));
        const auto wrapper = kWrapper.match(QString::fromLatin1(QByteArrayView(json.substr(0, 1024))));
        isWrapped_ = wrapper.hasMatch() && extent != kNowhere && trimmed(after).empty();
        listStart_ = start_ + (isWrapped_ ? wrapper.capturedLength() : 0);
        format = text[listStart_] == '[' ? DataFormat::JsonArray : DataFormat::JsonLines;
        const bool isIndented = extent != kNowhere && lineEndsIn(json.substr(0, extent)) > 0;
        const std::size_t next = after.find_first_not_of(" \t,");
        hasRowPerLine = format == DataFormat::JsonLines && !isIndented && (next == kNowhere || after[next] != '{');
        description = format == DataFormat::JsonArray ? Text::tr("JSON array") : Text::tr("JSON Lines");
        learnColumns();
        if (has(u"topic") && has(u"partition") && has(u"offset") && has(u"payload")) {
            format = DataFormat::Kcat;
            description = Text::tr("Output of kcat -J");
            markEnvelope(u"ts");
        }
    }

private:
    bool has(QStringView field) const {
        return std::ranges::any_of(columns,
                                   [&](const Column& column) { return column.name.section(u'.', 0, 0) == field; });
    }

    void readRows(FieldTree& fields, const RowVisitor& visit) const override {
        Lines above(text_.substr(0, start_));
        while (const auto line = above.nextFilled()) {
            // The first line of a dump that was cut may be the end of a record.
            Row row{line->ends_with('}') ? Row::Kind::Flawed : Row::Kind::Aside, above.number(), above.offset(), *line};
            row.flaw = Text::tr("%1 is not valid JSON.").arg(inQuotes(*line));
            if (!visit(row)) {
                return;
            }
        }
        if (hasRowPerLine) {
            readLines(fields, visit);
        } else {
            readStream(fields, visit);
        }
    }

    static void readRecord(FieldTree& fields, Row& row) {
        fields.startRow();
        const bool opens = row.text.starts_with('{') || row.text.starts_with('[');
        fields.finishRow(row, opens && fields.addJson(row.text));
        if (!opens && (isToolRemark(row.text) || row.text.starts_with("//") || row.text.starts_with('#'))) {
            row.kind = Row::Kind::Aside;
        }
    }

    void readLines(FieldTree& fields, const RowVisitor& visit) const {
        Lines lines(text_);
        Row row;
        while (const auto line = lines.nextFilled()) {
            if (lines.offset() <= start_) {
                continue;
            }
            row.line = lines.number();
            row.end = lines.offset();
            row.text = line->substr(0, line->size() - (line->ends_with("},") ? 1 : 0));
            readRecord(fields, row);
            if (!visit(row)) {
                return;
            }
        }
    }

    void readStream(FieldTree& fields, const RowVisitor& visit) const {
        Row row{Row::Kind::Data, 1, listStart_, {}};
        bool inList = false;
        for (std::size_t counted = 0; row.end < text_.size();) {
            const char first = text_[row.end];
            if (isBlank(first) || first == ',' || first == (inList ? ']' : '[')) {
                inList = inList ? first != ']' : first == '[';
                row.end = first == ']' && isWrapped_ ? text_.size() : row.end + 1;
                continue;
            }
            row.line += lineEndsIn(text_.substr(counted, row.end - counted));
            counted = row.end;
            const std::string_view rest = text_.substr(row.end, limits::kLineBytes + 1);
            const std::size_t extent = first == '{' || first == '[' ? jsonExtent(rest) : rest.find_first_of("\r\n");
            row.text = rest.substr(0, extent);
            checkLineLength(row.text.size(), row.line);
            row.end += row.text.size();
            readRecord(fields, row);
            if (!visit(row)) {
                return;
            }
        }
        if (inList) {
            row.kind = Row::Kind::Flawed;
            row.flaw = Text::tr("the list has no closing ], so the file may be cut short.");
            visit(row);
        }
    }

    std::string_view text_;
    std::size_t start_;
    std::size_t listStart_ = 0;
    bool isWrapped_ = false; ///< As in {"data": [...]}.
};

} // namespace

std::unique_ptr<Table> openJsonTable(std::string_view text) {
    const std::string_view json = jsonPart(text);
    return json.empty() ? nullptr : std::make_unique<JsonTable>(text, json);
}

} // namespace tideline
