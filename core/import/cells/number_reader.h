#pragma once

#include "core/import/cells/number_text.h"
#include "core/import/import_error.h"

namespace tideline {

/// Reads one column's numbers, all by one decimal mark.
class NumberReader {
public:
    /// Where `commaIsLikely`, as between semicolons, "1.234" is as doubtful as "1,234" is anywhere.
    NumberReader(std::optional<DecimalMark> mark, bool commaIsLikely) : mark_(mark), commaIsLikely_(commaIsLikely) {}

    /// Takes the mark from this cell, if it shows one and none is known.
    void learn(std::string_view cell);
    // These throw ImportError with the reason alone; the caller knows the place.
    std::string plain(std::string_view cell);
    double value(std::string_view cell);

private:
    std::optional<DecimalMark> mark_;
    bool commaIsLikely_;
};

} // namespace tideline
