#pragma once

#include "core/import/import_error.h"
#include "core/import/tables/table.h"

namespace tideline {

/// Counts the lines that did not become records, and words the notes about them.
class LeftOut {
public:
    void addAside(const Row& row);
    void addBadRow(const ImportError& error);
    std::int64_t badRows() const { return badRows_; }
    QStringList notes() const;

private:
    std::int64_t asides_ = 0;
    std::int64_t badRows_ = 0;
    QStringList asideNotes_;
    QStringList badRowNotes_;
};

} // namespace tideline
