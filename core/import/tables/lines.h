#pragma once

#include "core/import/import_error.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace tideline {

/// How far down a table may start, below titles, commands and warnings.
inline constexpr int kMostTitleLines = 40;

/// Walks through text a line at a time, whatever the line endings. A copy remembers the place.
class Lines {
public:
    explicit Lines(std::string_view text) : text_(text) {}

    /// Without its ending. Throws ImportError past the limit of a line.
    std::optional<std::string_view> next();
    /// The next that is not blank, without the spaces around it.
    std::optional<std::string_view> nextFilled();

    /// Of the last line given, from 1.
    std::int64_t number() const { return number_; }
    std::size_t offset() const { return offset_; }
    std::string_view rest() const { return text_.substr(offset_); }

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    std::int64_t number_ = 0;
    // Where each kind of ending comes next, so that a kind the text lacks is searched for only once.
    std::size_t feed_ = 0;
    std::size_t return_ = 0;
};

/// Throws ImportError if a line, or a row of several, is past the limit.
void checkLineLength(std::size_t bytes, std::int64_t line);

/// Whether a trimmed line is what a terminal or a tool prints around data, such as "Processed a total of 3 messages".
bool isToolRemark(std::string_view line);

} // namespace tideline
