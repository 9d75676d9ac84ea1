#pragma once

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>
#include <span>

namespace tideline {

/// "path: it is X, but must be Y." The one shape of every message about a field's value.
Error wrongValue(const QString& path, const QString& found, const QString& expected);
Error unknownField(const QString& path, const QString& name, const QStringList& known);
Error statedTwice(const QString& path);
Error tooMany(const QString& path, std::int64_t limit);
QString wholeNumberBetween(std::int64_t least, std::int64_t most);
/// A JSON value as a message shows it, shortened.
QString shown(const QJsonValue& value);

/// A JSON value that knows where it is, so that a wrong one can be reported by its path.
class JsonField {
public:
    JsonField(QJsonValue value, QString path) : value_(std::move(value)), path_(std::move(path)) {}

    bool isStated() const { return !value_.isUndefined(); }
    const QJsonValue& value() const { return value_; }
    const QString& path() const { return path_; }
    JsonField operator[](const QString& name) const;

    /// Throws unless this is absent, or an object with only these members.
    void expectMembers(const QStringList& known) const;
    /// The elements of an array; none if absent.
    std::vector<JsonField> elements() const;

    std::int64_t integer(std::int64_t least, std::int64_t most) const;
    double number(double least, double most) const;
    bool flag() const;
    std::string text() const;
    /// The place of this string among `choices`.
    int choice(std::span<const std::string_view> choices) const;

    [[noreturn]] void reject(const QString& expected) const;

private:
    QJsonValue value_;
    QString path_;
};

} // namespace tideline
