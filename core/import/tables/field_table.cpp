#include "core/import/tables/field_table.h"

namespace tideline {

void FieldTable::scan(std::span<const int> wanted, const RowVisitor& visit) {
    fields_.want(wanted);
    readRows(fields_, visit);
}

void FieldTable::learnColumns() {
    std::size_t count = 0;
    readRows(fields_, [&](const Row& row) { return ++count < kSampleRows && row.end < kSampleBytes; });
    columns = fields_.columns();
}

void FieldTable::markEnvelope(QStringView brokerTime) {
    using Envelope = Column::Envelope;
    for (Column& column : columns) {
        if (column.name == u"payload") {
            column.isNamed = false;
        } else if (!column.name.startsWith(u"payload.") && !column.name.startsWith(u"key.")) {
            column.envelope = column.name == brokerTime     ? Envelope::BrokerTime
                              : column.name == u"key"       ? Envelope::Key
                              : column.name == u"topic"     ? Envelope::Topic
                              : column.name == u"partition" ? Envelope::Partition
                                                            : Envelope::Other;
        }
    }
}

} // namespace tideline
