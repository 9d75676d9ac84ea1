#include "core/import/preview.h"

#include "core/import/clock_arrivals.h"
#include "core/import/data_file.h"
#include "core/import/input_text.h"
#include "core/import/left_out.h"
#include "core/import/tables/json_extent.h"
#include "core/scenario/records_builder.h"

#include <algorithm>

namespace tideline {
namespace {

QString cellText(std::string_view cell) {
    constexpr qsizetype kLongest = 200;
    return shortened(cell, kLongest);
}

void describeColumns(DataFile& file, const ColumnRoles& roles, ImportPreview& preview) {
    for (const Column& column : file.table().columns) {
        const auto index = static_cast<int>(preview.columns.size());
        PreviewColumn& shown = preview.columns.emplace_back(
            PreviewColumn{column.name, {}, column.envelope == Column::Envelope::BrokerTime});
        const auto role = std::ranges::find(kRoles, std::optional(index), [&](Role one) { return roles.columns[one]; });
        shown.role = role == kRoles.end() ? std::nullopt : std::optional(*role);
        preview.hasBrokerTime = preview.hasBrokerTime || shown.isBrokerTime;
    }
}

void listRows(DataFile& file, std::size_t mostRows, ImportPreview& preview) {
    file.table().scanEveryColumn([&](const Row& row) {
        if (row.kind != Row::Kind::Aside && preview.rows.size() < mostRows) {
            PreviewRow& shown = preview.rows.emplace_back();
            shown.line = row.line;
            if (row.kind == Row::Kind::Data) {
                std::ranges::transform(row.cells, std::back_inserter(shown.cells), cellText);
            }
        }
        return preview.rows.size() < mostRows;
    });
}

void readRows(Table& table, RowReader& reader, const ImportOptions& options, ImportPreview& preview) {
    RecordsBuilder builder;
    LeftOut leftOut;
    std::size_t index = 0;
    table.scan(reader.wanted(), [&](const Row& row) {
        if (row.kind == Row::Kind::Aside) {
            leftOut.addAside(row);
            return true;
        }
        // Rows beyond those shown still reveal problems and partitions.
        PreviewRow unshown;
        PreviewRow& shown = index < preview.rows.size() ? preview.rows[index] : unshown;
        try {
            builder.add(reader.read(row));
            shown.record = builder.size() - 1;
        } catch (const ImportError& error) {
            shown.error = error.message();
            if (error.problem == Problem::BadRow && options.skipBadRows) {
                leftOut.addBadRow(error);
            } else if (!preview.problem) {
                preview.problem = error;
            }
        }
        ++index;
        return index < preview.rows.size() || (index < kSampleRows && row.end < kSampleBytes);
    });
    preview.records = builder.finish();
    preview.partitionsSeen = std::ranges::max(preview.records->highestPartition) + 1;
    preview.timeUnit = reader.timeUnit();
    preview.notes += reader.notes() + leftOut.notes();
    if (reader.arrivalsAreClockTimes()) {
        preview.records = withArrivalsFromZero(*preview.records, table.isKafkaDump());
    }
}

} // namespace

ImportPreview previewImport(const QByteArray& bytes, const ImportOptions& options, std::size_t mostRows,
                            const TaskControl& control) {
    ImportPreview preview;
    try {
        QByteArray text = decodeText(bytes, options.encoding);
        preview.isScenario = isScenario(viewOf(text));
        if (preview.isScenario) {
            return preview;
        }
        DataFile file(std::move(text));
        Table& table = file.table();
        const ColumnRoles roles = file.roles(options);

        preview.formatName = table.description;
        preview.isKafkaDump = table.isKafkaDump();
        preview.roles = roles.columns;
        preview.notes = table.notes + roles.notes;
        preview.problem = roles.problem;
        describeColumns(file, roles, preview);
        listRows(file, mostRows, preview);
        if (!roles.problem) {
            RowReader reader(table, file.sample(), roles, options);
            reader.settleDateOrder(table, control);
            readRows(table, reader, options, preview);
        }
    } catch (const ImportError& error) {
        preview.problem = error;
    }
    return preview;
}

} // namespace tideline
