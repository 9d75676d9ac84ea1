#pragma once

#include "core/import/tables/table.h"

namespace tideline {

/// Flattens nested fields into columns named by dotted paths. The first rows teach it which there are.
class FieldTree {
public:
    FieldTree();
    ~FieldTree();
    FieldTree(const FieldTree&) = delete;
    FieldTree& operator=(const FieldTree&) = delete;

    /// Stops learning, and from now on fills in only these columns.
    void want(std::span<const int> wanted);
    const std::vector<Column>& columns() const;

    void startRow();
    /// Adds an object or an array. False if it is not valid.
    bool addJson(std::string_view json);
    /// Adds a field at the top. One named "payload" is also taken apart, as JSON or as delimited text.
    bool addText(std::string_view name, std::string_view text);
    /// Gives the row its cells, or else its flaw.
    void finishRow(Row& row, bool isValid) const;

private:
    class Walker;
    std::unique_ptr<Walker> walker_;
};

} // namespace tideline
