#include "core/files/json_values.h"

#include "core/files/json_fields.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tideline {
namespace {

namespace json = simdjson::ondemand;

constexpr int kDeepest = 32;

} // namespace

QJsonValue toQt(json::value value, const QString& path, int depth) {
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

} // namespace tideline
