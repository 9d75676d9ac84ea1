#include "core/files/json_fields.h"

#include "core/wording/numbers.h"

#include <QJsonDocument>

namespace tideline {
namespace {

QString childPath(const QString& path, const QString& name) {
    return path.isEmpty() ? name : path + u'.' + name;
}

} // namespace

Error wrongValue(const QString& path, const QString& found, const QString& expected) {
    return Error(found.isEmpty() ? Text::tr("it is missing, and must be %1.").arg(expected)
                                 : Text::tr("it is %1, but must be %2.").arg(found, expected))
        .in(path);
}

Error unknownField(const QString& path, const QString& name, const QStringList& known) {
    return Error(Text::tr("there is no such field. The fields here are %1.").arg(known.join(", ")))
        .in(childPath(path, name));
}

Error statedTwice(const QString& path) {
    return Error(Text::tr("it is stated twice; keep one.")).in(path);
}

Error tooMany(const QString& path, std::int64_t limit) {
    return Error(Text::tr("there are more than the limit of %1.").arg(groupedNumber(limit))).in(path);
}

QString wholeNumberBetween(std::int64_t least, std::int64_t most) {
    return Text::tr("a whole number from %1 to %2").arg(groupedNumber(least), groupedNumber(most));
}

QString shown(const QJsonValue& value) {
    constexpr qsizetype kLongest = 60;
    if (value.isUndefined()) {
        return {};
    }
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return shortened({list.begin() + 1, list.end() - 1}, kLongest);
}

JsonField JsonField::operator[](const QString& name) const {
    return {value_[name], childPath(path_, name)};
}

void JsonField::reject(const QString& expected) const {
    throw wrongValue(path_, shown(value_), expected);
}

void JsonField::expectMembers(const QStringList& known) const {
    if (isStated() && !value_.isObject()) {
        reject(Text::tr("an object in { }"));
    }
    for (const QString& name : value_.toObject().keys()) {
        if (!known.contains(name)) {
            throw unknownField(path_, name, known);
        }
    }
}

std::vector<JsonField> JsonField::elements() const {
    if (isStated() && !value_.isArray()) {
        reject(Text::tr("a list in [ ]"));
    }
    std::vector<JsonField> found;
    const QJsonArray array = value_.toArray();
    for (const QJsonValue element : array) {
        found.emplace_back(element, childPath(path_, QString::number(found.size())));
    }
    return found;
}

std::int64_t JsonField::integer(std::int64_t least, std::int64_t most) const {
    // toInteger() gives its argument back for anything but a whole number.
    const std::int64_t whole = value_.toInteger(0);
    if (whole != value_.toInteger(1) || whole < least || whole > most) {
        reject(wholeNumberBetween(least, most));
    }
    return whole;
}

double JsonField::number(double least, double most) const {
    if (!value_.isDouble() || value_.toDouble() < least || value_.toDouble() > most) {
        reject(Text::tr("a number from %1 to %2").arg(valueText(least), valueText(most)));
    }
    return value_.toDouble();
}

bool JsonField::flag() const {
    if (!value_.isBool()) {
        reject(Text::tr("true or false"));
    }
    return value_.toBool();
}

std::string JsonField::text() const {
    if (!value_.isString()) {
        reject(Text::tr("text in quotes"));
    }
    return value_.toString().toStdString();
}

int JsonField::choice(std::span<const std::string_view> choices) const {
    QStringList names;
    for (const std::string_view name : choices) {
        names += fromUtf8(name);
    }
    const qsizetype index = names.indexOf(value_.toString());
    if (index < 0) {
        reject(Text::tr("one of %1").arg(names.join(", ")));
    }
    return static_cast<int>(index);
}

} // namespace tideline
