#include "core/files/scenario_reader.h"

#include "core/files/json_fields.h"
#include "core/files/scenario_header.h"
#include "core/generator/stream_reader.h"
#include "core/scenario/limits.h"
#include "core/scenario/records_builder.h"
#include "core/wording/numbers.h"

#include <QJsonDocument>

#include <simdjson.h>

#include <array>
#include <charconv>

namespace tideline {
namespace {

namespace json = simdjson::ondemand;

constexpr int kDeepest = 32;

enum class Member { Timestamp, Key, Topic, Partition, Arrival, Value, Label, Unknown };
constexpr std::array<std::string_view, 7> kRecordMembers = {"timestamp",  "key",   "topic", "partition",
                                                            "arrival_ms", "value", "label"};

Error statedTwice(const QString& path) {
    return Error(Text::tr("it is stated twice; keep one.")).in(path);
}

QJsonValue toQt(json::value value, const QString& path, int depth = 0) {
    if (depth > kDeepest) {
        throw Error(Text::tr("it is nested too deeply.")).in(path.section(u'.', 0, 0));
    }
    switch (value.type()) {
    case json::json_type::object: {
        QJsonObject object;
        for (json::field member : value.get_object()) {
            const QString name = fromUtf8(member.unescaped_key());
            if (object.contains(name)) {
                throw statedTwice(path + u'.' + name);
            }
            object.insert(name, toQt(member.value(), path + u'.' + name, depth + 1));
        }
        return object;
    }
    case json::json_type::array: {
        QJsonArray array;
        for (json::value element : value.get_array()) {
            array.append(toQt(element, path + u'.' + QString::number(array.size()), depth + 1));
        }
        return array;
    }
    case json::json_type::string: return fromUtf8(value.get_string());
    case json::json_type::boolean: return static_cast<bool>(value.get_bool());
    case json::json_type::number:
        if (std::int64_t whole = 0; value.get(whole) == simdjson::SUCCESS) {
            return static_cast<qint64>(whole);
        }
        return static_cast<double>(value.get_double());
    default:
        if (!value.is_null()) {
            throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
        }
        return QJsonValue::Null;
    }
}

/// "1700000000000.0", as pandas writes a column of whole numbers. Its digits never pass through a double.
bool readsAsWhole(std::string_view token, std::int64_t& whole) {
    const auto [end, problem] = std::from_chars(token.data(), token.data() + token.size(), whole);
    const std::string_view rest = token.substr(static_cast<std::size_t>(end - token.data()));
    return problem == std::errc() && rest.starts_with(".0") &&
           rest.find_first_not_of("0 \t\r\n", 1) == std::string_view::npos;
}

/// Reads the members of one record straight from the parser, since there may be millions.
class RecordReader {
public:
    explicit RecordReader(std::size_t number) : number_(number) {}

    const Record& read(json::value value) {
        json::object object;
        if (value.get(object) != simdjson::SUCCESS) {
            throw wrongValue(path(), shown(toQt(value, path())), Text::tr("an object in { }"));
        }
        for (auto member : object) {
            // Names are nearly always spelled without escapes, and are then compared where they stand.
            const json::raw_json_string raw = member.key();
            auto known = std::ranges::find_if(kRecordMembers, [raw](std::string_view name) {
                return *raw.raw() == name.front() && raw.unsafe_is_equal(name);
            });
            if (known == kRecordMembers.end()) {
                name_ = member.unescaped_key();
                known = std::ranges::find(kRecordMembers, name_);
            } else {
                name_ = *known;
            }
            readMember(static_cast<Member>(known - kRecordMembers.begin()), member.value());
        }
        if (!timestamp_) {
            name_ = "timestamp";
            throw wrongValue(memberPath(), {}, Text::tr("a whole number of milliseconds"));
        }
        record_.timestamp = *timestamp_;
        return record_;
    }

private:
    void readMember(Member member, json::value value) {
        switch (member) {
        case Member::Timestamp: store(timestamp_, integer(value, -limits::kTimestamp, limits::kTimestamp)); break;
        case Member::Key: store(record_.key, key(value)); break;
        case Member::Topic: store(record_.topic, text(value)); break;
        case Member::Partition:
            store(record_.partition, static_cast<int>(integer(value, 0, limits::kPartitions - 1)));
            break;
        case Member::Arrival: store(record_.arrival, integer(value, 0, limits::kDuration)); break;
        case Member::Value: store(record_.value, parsed<double>(value)); break;
        case Member::Label: store(record_.label, text(value)); break;
        case Member::Unknown: rejectName();
        }
    }

    /// Text without escapes is used where it stands, which spares copying millions of strings.
    std::string_view text(json::value value) const {
        const std::string_view token = value.raw_json_token();
        const bool isPlain = token.size() >= 2 && token.front() == '"' && token.back() == '"' &&
                             std::ranges::find(token, '\\') == token.end();
        return isPlain ? token.substr(1, token.size() - 2) : parsed<std::string_view>(value);
    }

    std::string_view key(json::value value) const {
        const std::string_view key = text(value);
        if (key.size() > limits::kKeyBytes) {
            throw Error(Text::tr("it is longer than the limit of 64 KiB.")).in(memberPath());
        }
        return key;
    }

    [[noreturn]] void rejectName() const {
        QStringList known;
        for (const std::string_view name : kRecordMembers) {
            known += fromUtf8(name);
        }
        throw unknownField(path(), fromUtf8(name_), known);
    }

    template <typename Value>
    void store(std::optional<Value>& member, Value value) const {
        if (member) {
            throw statedTwice(memberPath());
        }
        member = value;
    }

    template <typename Value>
    Value parsed(json::value value) const {
        Value result{};
        if (value.get(result) != simdjson::SUCCESS) {
            reject(value, std::is_same_v<Value, double> ? Text::tr("a number") : Text::tr("text in quotes"));
        }
        return result;
    }

    std::int64_t integer(json::value value, std::int64_t least, std::int64_t most) const {
        std::int64_t whole = 0;
        if ((value.get(whole) != simdjson::SUCCESS && !readsAsWhole(value.raw_json_token(), whole)) || whole < least ||
            whole > most) {
            reject(value, wholeNumberBetween(least, most));
        }
        return whole;
    }

    [[noreturn]] void reject(json::value value, const QString& expected) const {
        constexpr std::size_t kLongest = 60;
        throw wrongValue(memberPath(), fromUtf8(value.raw_json_token().substr(0, kLongest)).trimmed(), expected);
    }

    QString path() const { return "records." + QString::number(number_); }
    QString memberPath() const { return path() + u'.' + fromUtf8(name_); }

    std::size_t number_;
    std::string_view name_;
    std::optional<Millis> timestamp_;
    Record record_;
};

SharedRecords readRecords(json::value value, std::size_t fileBytes) {
    json::array array;
    if (value.get(array) != simdjson::SUCCESS) {
        throw wrongValue("records", shown(toQt(value, "records")), Text::tr("a list in [ ]"));
    }
    constexpr std::size_t kTypicalRecordBytes = 64;
    RecordsBuilder builder(std::min<std::size_t>(fileBytes / kTypicalRecordBytes, limits::kRecords));
    for (json::value element : array) {
        if (builder.size() == limits::kRecords) {
            throw tooMany("records", limits::kRecords);
        }
        builder.add(RecordReader(builder.size()).read(element));
    }
    return builder.finish();
}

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
