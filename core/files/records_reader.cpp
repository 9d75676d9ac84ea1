#include "core/files/records_reader.h"

#include "core/files/json_fields.h"
#include "core/files/json_values.h"
#include "core/scenario/limits.h"
#include "core/scenario/records_builder.h"

#include <array>
#include <charconv>

namespace tideline {
namespace {

namespace json = simdjson::ondemand;

enum class Member { Timestamp, Key, Topic, Partition, Arrival, Value, Label, Unknown };
constexpr std::array<std::string_view, 7> kRecordMembers = {"timestamp",  "key",   "topic", "partition",
                                                            "arrival_ms", "value", "label"};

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

} // namespace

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

} // namespace tideline
