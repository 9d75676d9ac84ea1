#include "core/import/data_file.h"

#include "core/import/cells/cell_text.h"
#include "core/import/clock_arrivals.h"
#include "core/import/input_text.h"
#include "core/import/job_for_data.h"
#include "core/import/left_out.h"
#include "core/import/tables/lines.h"
#include "core/scenario/limits.h"
#include "core/scenario/records_builder.h"
#include "core/wording/numbers.h"

#include <algorithm>

namespace tideline {
namespace {

constexpr std::size_t kProgressBytes = std::size_t{256} << 10U;

ImportError tooManyRecords() {
    return {Problem::Other, Text::tr("it has more than the limit of %1 records.").arg(groupedNumber(limits::kRecords))};
}

/// Counting lines is far quicker than reading them. Every record has a digit.
void refuseIfTooManyLines(std::string_view text) {
    Lines lines(text);
    std::int64_t count = 0;
    while (const auto line = lines.next()) {
        if (std::ranges::any_of(*line, isDigit) && ++count > limits::kRecords + std::int64_t{kSampleRows}) {
            throw tooManyRecords();
        }
    }
}

} // namespace

DataFile::DataFile(QByteArray text) : text_(std::move(text)), table_(openTable(viewOf(text_))), sample_(*table_) {}

ColumnRoles DataFile::roles(const ImportOptions& options) const {
    ColumnRoles roles = chooseRoles(*table_, sample_, options);
    if (sample_.rows.empty() && (roles.problem || !options.skipBadRows)) {
        roles.problem = sample_.firstFlaw.value_or(ImportError(Problem::Other, Text::tr("it holds no records.")));
    }
    return roles;
}

std::size_t DataFile::expectedRecords(const ImportOptions& options) const {
    constexpr double kMargin = 1.05;
    const double share =
        static_cast<double>(text_.size()) / static_cast<double>(std::max<std::size_t>(sample_.bytes, 1));
    const auto expected = static_cast<std::int64_t>(static_cast<double>(sample_.rows.size()) * share * kMargin);
    if (expected > limits::kRecords && table_->hasRowPerLine && !options.skipBadRows) {
        refuseIfTooManyLines(viewOf(text_));
    }
    return std::min(expected, limits::kRecords);
}

Imported DataFile::read(const ImportOptions& options, const TaskControl& control, std::optional<Millis> today) {
    const ColumnRoles chosen = roles(options);
    if (chosen.problem) {
        throw ImportError(*chosen.problem);
    }
    RecordsBuilder builder(expectedRecords(options));
    RowReader reader(*table_, sample_, chosen, options, today);
    reader.settleDateOrder(*table_, control);
    LeftOut leftOut;
    std::size_t reported = 0;
    table_->scan(reader.wanted(), [&](const Row& row) {
        stopIfCancelled(control.cancel);
        if (control.progress && row.end - reported >= kProgressBytes) {
            reported = row.end;
            control.progress(static_cast<double>(row.end) / static_cast<double>(text_.size()));
        }
        if (row.kind == Row::Kind::Aside) {
            leftOut.addAside(row);
            return true;
        }
        try {
            builder.add(reader.read(row));
        } catch (const ImportError& error) {
            if (error.problem != Problem::BadRow || !options.skipBadRows) {
                throw;
            }
            leftOut.addBadRow(error);
        }
        if (builder.size() > limits::kRecords) {
            throw tooManyRecords();
        }
        return true;
    });
    if (builder.size() == 0) {
        throw ImportError(Problem::Other,
                          (QStringList(Text::tr("it holds no records.")) + leftOut.notes()).join(u'\n'));
    }
    SharedRecords records = builder.finish();
    if (reader.arrivalsAreClockTimes()) {
        records = withArrivalsFromZero(*records, table_->isKafkaDump());
    }
    Imported imported{jobFor(records, options), true, leftOut.badRows(),
                      table_->notes + chosen.picked + chosen.notes + reader.notes() + leftOut.notes()};
    if (table_->isKafkaDump() && !options.partitions) {
        imported.notes += Text::tr("A dump cannot show an empty partition; give the topic's count with --partitions.");
    }
    return imported;
}

} // namespace tideline
