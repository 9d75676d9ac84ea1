#include "core/import/cells/cell_text.h"

#include "core/base/text.h"

#include <algorithm>

namespace tideline {

std::string_view trimmed(std::string_view text) {
    // A no-break space, a full-width space, and the byte-order mark that joining two files leaves inside.
    constexpr std::string_view kWideSpaces[] = {"\u00A0", "\u3000", "\uFEFF"};
    const auto isVisibleAscii = [](char character) { return character > ' ' && character <= '~'; };
    for (std::size_t before = 0; !text.empty() && before != text.size();) {
        if (isVisibleAscii(text.front()) && isVisibleAscii(text.back())) {
            break;
        }
        before = text.size();
        text.remove_prefix(isBlank(text.front()) ? 1 : 0);
        text.remove_suffix(!text.empty() && isBlank(text.back()) ? 1 : 0);
        for (const std::string_view space : kWideSpaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string narrowed(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char code) { return code < 0x80; })) {
        return std::string(text);
    }
    // Not Unicode's own folding, which would make 102 of 10².
    QString wide = fromUtf8(text);
    for (QChar& character : wide) {
        if (character >= u'！' && character <= u'～') {
            character = QChar(character.unicode() - u'！' + u'!');
        } else if (character.isSpace()) {
            character = u' ';
        } else if (character == u'−') {
            character = u'-';
        }
    }
    return wide.toStdString();
}

bool equalsIgnoringCase(std::string_view text, std::string_view lowerCase) {
    return std::ranges::equal(text, lowerCase,
                              [](char left, char right) { return (isLetter(left) ? left | 0x20 : left) == right; });
}

bool isMissing(std::string_view cell) {
    constexpr std::string_view kWords[] = {"null", "nan", "n/a", "na", "none", "-", "\\n"};
    return cell.empty() || (!isDigit(cell.back()) && std::ranges::any_of(kWords, [&](std::string_view word) {
               return equalsIgnoringCase(cell, word);
           }));
}

QString inQuotes(std::string_view text) {
    constexpr qsizetype kLongest = 60;
    QString shown = shortened(text, kLongest);
    std::ranges::replace_if(shown, [](QChar character) { return character.category() == QChar::Other_Control; }, u' ');
    return Text::tr("\"%1\"").arg(shown);
}

} // namespace tideline
