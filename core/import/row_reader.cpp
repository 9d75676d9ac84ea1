#include "core/import/row_reader.h"

#include "core/engine/simulate.h"
#include "core/import/cells/cell_text.h"
#include "core/import/column_names.h"
#include "core/scenario/limits.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

TimeReader timeReaderFor(const Table& table, const Sample& sample, int column, std::optional<int> date,
                         ImportOptions options, std::optional<Millis> today) {
    std::vector<std::string_view> cells = sample.column(column);
    std::vector<std::string> joined;
    if (date) {
        for (const auto& row : sample.rows) {
            joined.push_back(row[*date] + ' ' + row[column]);
        }
        cells.assign(joined.begin(), joined.end());
    }
    if (table.columns[column].envelope == Column::Envelope::BrokerTime && !options.timeUnit) {
        options.timeUnit = TimeUnit::Milliseconds;
    }
    // Epoch times show their own unit, whatever the header claims.
    if (!options.timeUnit && !isClockTime(sample.kinds[column])) {
        options.timeUnit = unitInName(table.columns[column].name);
    }
    return {options, cells, today};
}

} // namespace

RowReader::RowReader(const Table& table, const Sample& sample, const ColumnRoles& roles, const ImportOptions& options,
                     std::optional<Millis> today)
    : table_(table), roles_(roles), partitions_(options.partitions),
      time_(timeReaderFor(table, sample, *roles.columns[Role::Time], roles.date, options, today)),
      values_(options.decimalMark, table.decimalCommaIsLikely) {
    for (const auto& column : roles.columns.values) {
        if (column) {
            wanted_.push_back(*column);
        }
    }
    if (roles.date) {
        wanted_.push_back(*roles.date);
    }
    if (const auto column = roles.columns[Role::Arrival]) {
        ImportOptions own = options;
        if (isClockTime(sample.kinds[*column]) || unitInName(table.columns[*column].name)) {
            own.timeUnit.reset();
        }
        arrival_ = timeReaderFor(table, sample, *column, {}, own, {});
    }
    if (const auto column = roles.columns[Role::Value]) {
        for (const std::string_view cell : sample.column(*column)) {
            values_.learn(cell);
        }
    }
}

void RowReader::settleDateOrder(Table& table, const TaskControl& control) {
    const auto isInDoubt = [&] { return time_.doubtsDateOrder() || (arrival_ && arrival_->doubtsDateOrder()); };
    if (!isInDoubt()) {
        return;
    }
    table.scan(wanted_, [&](const Row& row) {
        stopIfCancelled(control.cancel);
        if (row.kind == Row::Kind::Data) {
            time_.learnDateOrder(timeIn(row.cells));
            if (arrival_) {
                arrival_->learnDateOrder(row.cells[*roles_.columns[Role::Arrival]]);
            }
        }
        return isInDoubt();
    });
}

std::string_view RowReader::timeIn(std::span<const std::string_view> cells) {
    const std::string_view cell = cells[*roles_.columns[Role::Time]];
    return roles_.date && !cell.empty() ? joined_.assign(cells[*roles_.date]).append(" ").append(cell) : cell;
}

Record RowReader::read(const Row& row) {
    if (row.kind == Row::Kind::Flawed) {
        throw atRow({Problem::BadRow, row.flaw}, row.line);
    }
    Record record;
    for (const Role role : kRoles) {
        if (const auto column = roles_.columns[role]) {
            try {
                readCell(role, role == Role::Time ? timeIn(row.cells) : row.cells[*column], record);
            } catch (const ImportError& error) {
                throw atRow(error, row.line, table_.columnName(*column));
            }
        }
    }
    withoutValue_ += roles_.columns[Role::Value] && !record.value ? 1 : 0;
    return record;
}

void RowReader::readCell(Role role, std::string_view cell, Record& record) {
    // Spaces inside a JSON string are part of a key, but never of a number.
    cell = role == Role::Key || role == Role::Label ? cell : trimmed(cell);
    const Column::Envelope envelope = table_.columns[*roles_.columns[role]].envelope;
    if (cell == "-1" && envelope == Column::Envelope::BrokerTime) {
        cell = {}; // Kafka's mark for a message without a time
    }
    if (cell.empty() && role != Role::Time && envelope != Column::Envelope::Partition) {
        if (role == Role::Topic) {
            throw ImportError(Problem::BadRow, Text::tr("the topic is missing."));
        }
        return;
    }
    switch (role) {
    case Role::Time: record.timestamp = time_.read(cell); break;
    case Role::Key:
        if (cell.size() > limits::kKeyBytes) {
            throw ImportError(Problem::BadRow, Text::tr("it is longer than the limit of 64 KiB."));
        }
        record.key = cell;
        break;
    case Role::Value: record.value = isMissing(cell) ? std::nullopt : std::optional(values_.value(cell)); break;
    case Role::Label: record.label = cell; break;
    case Role::Topic: record.topic = cell; break;
    case Role::Partition: record.partition = readPartition(cell); break;
    case Role::Arrival: record.arrival = readArrival(cell); break;
    }
}

int RowReader::readPartition(std::string_view cell) const {
    auto number = wholeNumber(cell);
    if (const auto text = number ? std::nullopt : parseNumber(cell)) {
        const auto whole = scaled(text->plain, 0);
        number = whole && whole->exact && text->doubtful == '\0' ? std::optional(whole->floor) : std::nullopt;
    }
    if (!number || *number < 0 || *number >= limits::kPartitions) {
        throw ImportError(Problem::BadRow, Text::tr("%1 is not a partition's number, from 0 to %2.")
                                               .arg(inQuotes(cell), groupedNumber(limits::kPartitions - 1)));
    }
    if (partitions_ && *number >= *partitions_) {
        throw ImportError(Problem::Other,
                          Text::tr("there is a partition %1, so --partitions must be more than that.").arg(*number));
    }
    return static_cast<int>(*number);
}

Millis RowReader::readArrival(std::string_view cell) {
    const Millis arrival = arrival_->read(cell);
    if (arrival < 0 || (arrival > limits::kDuration && !arrival_->readsClockTimes())) {
        throw ImportError(Problem::BadRow,
                          Text::tr("%1 is not an arrival time, from 0 to 100 years.").arg(inQuotes(cell)));
    }
    return arrival;
}

QStringList RowReader::notes() const {
    QStringList notes = time_.notes();
    if (arrivalsAreClockTimes()) {
        notes += Text::tr("The clock starts at the first arrival.");
    }
    if (withoutValue_ > 0) {
        notes += Text::tr("Records without a value: %1.").arg(groupedNumber(withoutValue_));
    }
    return notes;
}

} // namespace tideline
