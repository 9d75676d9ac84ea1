#pragma once

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace tideline {

/// The translation context of every string: write Text::tr("...").
struct Text {
    /// Safe on any thread.
    static QString tr(const char* english, const char* disambiguation = nullptr);
};

inline QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Users' text cut to a length that can be shown, never inside a character.
inline QString shortened(std::string_view utf8, qsizetype longest) {
    constexpr std::size_t kMostBytesEach = 4;
    const QString text = fromUtf8(utf8.substr(0, kMostBytesEach * (longest + 1)));
    return text.size() <= longest ? text : text.left(longest - (text[longest].isLowSurrogate() ? 1 : 0)) + u'…';
}

} // namespace tideline
