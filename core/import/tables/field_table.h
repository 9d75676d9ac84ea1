#pragma once

#include "core/import/tables/field_tree.h"

namespace tideline {

/// A table whose columns are found in its rows.
class FieldTable : public Table {
public:
    void scan(std::span<const int> wanted, const RowVisitor& visit) final;

protected:
    /// Reads the first rows to find the columns.
    void learnColumns();
    /// Marks the columns that Kafka's tools add around a message.
    void markEnvelope(QStringView brokerTime);
    virtual void readRows(FieldTree& fields, const RowVisitor& visit) const = 0;

private:
    FieldTree fields_;
};

} // namespace tideline
