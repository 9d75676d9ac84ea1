#include "ui/editing/records_model.h"

#include "core/editing/record_edits.h"
#include "core/editing/typed_values.h"
#include "core/explain/state_names.h"
#include "core/scenario/limits.h"
#include "core/wording/numbers.h"
#include "ui/session/edits.h"
#include "ui/widgets/widgets.h"

namespace tideline {
namespace {

QString titleOf(int column) {
    switch (column) {
    case RecordsModel::Key: return Text::tr("Key");
    case RecordsModel::Timestamp: return Text::tr("Timestamp");
    case RecordsModel::Outcome: return Text::tr("Verdict");
    case RecordsModel::Partition: return Text::tr("Partition");
    case RecordsModel::Value: return Text::tr("Value");
    case RecordsModel::Arrival: return Text::tr("Arrival (ms)");
    case RecordsModel::TopicName: return Text::tr("Topic");
    case RecordsModel::LabelText: return Text::tr("Label");
    default: return "#";
    }
}

int alignmentOf(int column) {
    const bool isText =
        column == RecordsModel::Key || column == RecordsModel::Outcome || column >= RecordsModel::TopicName;
    return static_cast<int>(Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight));
}

/// With its offset, so that it reads back as the same instant.
QString exactTime(Millis time, const TimeFormat& format) {
    const QString iso =
        format.showsClockTimes()
            ? QDateTime::fromMSecsSinceEpoch(time, zoneNamed(format.zoneName())).toString(Qt::ISODateWithMs)
            : QString();
    return iso.isEmpty() ? QString::number(time) : iso;
}

} // namespace

RecordsModel::RecordsModel(Session& session, QObject* parent) : QAbstractTableModel(parent), session_(session) {
    connect(&session, &Session::scenarioChanged, this, &RecordsModel::followScenario);
    followScenario();
}

// Rows come and go at the end, which keeps the view's scroll position and current cell.
void RecordsModel::followScenario() {
    const auto rows = static_cast<int>(session_.scenario().records->size());
    const int old = rows_;
    if (rows != old) {
        rows > old ? beginInsertRows({}, old, rows - 1) : beginRemoveRows({}, rows, old - 1);
    }
    records_ = session_.scenario().records;
    rows_ = rows;
    if (rows != old) {
        rows > old ? endInsertRows() : endRemoveRows();
    }
}

int RecordsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int RecordsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RecordsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(section);
    }
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titleOf(section) : QVariant();
}

Qt::ItemFlags RecordsModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return flags.setFlag(Qt::ItemIsEditable, index.column() != Number && index.column() != Outcome);
}

std::optional<Position> RecordsModel::positionOf(int row) const {
    const Trace& trace = *session_.trace();
    return trace.scenario.records == records_ ? std::optional(trace.schedule->positionOf(row)) : std::nullopt;
}

std::optional<Verdict> RecordsModel::verdictOf(int row) const {
    const Position position = positionOf(row).value_or(kNoPosition);
    return position < session_.moment().state.at.arrived ? std::optional(session_.trace()->passages[position].verdict)
                                                         : std::nullopt;
}

QString RecordsModel::statedText(const QModelIndex& index) const {
    const Record record = (*records_)[index.row()];
    switch (index.column()) {
    case Key: return fromUtf8(record.key.value_or(""));
    case Timestamp: return exactTime(record.timestamp, session_.moment().time);
    case Partition: return record.partition ? QString::number(*record.partition) : QString();
    case Value: return record.value ? QString::number(*record.value, 'g', QLocale::FloatingPointShortest) : QString();
    case Arrival: return record.arrival ? QString::number(*record.arrival) : QString();
    case TopicName: return fromUtf8(record.topic.value_or(""));
    case LabelText: return fromUtf8(record.label.value_or(""));
    default: return {};
    }
}

QString RecordsModel::shownText(const QModelIndex& index) const {
    constexpr qsizetype kLongest = 200;
    const Record record = (*records_)[index.row()];
    const Trace& trace = *session_.trace();
    const std::optional<Position> known = positionOf(index.row());
    const Position position = known.value_or(kNoPosition);
    switch (index.column()) {
    case Number: return QString::number(index.row());
    case Timestamp: return session_.moment().time(record.timestamp);
    case Outcome: {
        const std::optional<Verdict> verdict = verdictOf(index.row());
        return verdict ? verdictName(*verdict) : known == kNoPosition ? Text::tr("never arrives") : QString();
    }
    case Partition:
        return position == kNoPosition ? statedText(index) : QString::number(trace.partitionAt(position).number);
    case Arrival:
        return record.arrival            ? groupedNumber(*record.arrival)
               : position == kNoPosition ? QString()
                                         : groupedNumber(trace.schedule->clock[position]);
    case TopicName: return fromUtf8(record.topic.value_or(session_.scenario().topics().front().name));
    default: return statedText(index).left(kLongest);
    }
}

QColor RecordsModel::inkOf(const QModelIndex& index) const {
    if (index.column() == Outcome) {
        const std::optional<Verdict> verdict = verdictOf(index.row());
        return verdict == Verdict::Late                          ? theme().late
               : verdict == Verdict::FiredAgain                  ? theme().fired
               : verdict.value_or(Verdict()) == Verdict::InOrder ? theme().muted
                                                                 : theme().ink;
    }
    if (index.column() == Key) {
        return theme().keyColour(records_->keys.ids[index.row()]);
    }
    return index.column() != Timestamp && statedText(index).isEmpty() ? theme().muted : theme().ink;
}

QVariant RecordsModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole: return shownText(index);
    case Qt::EditRole: return statedText(index);
    case Qt::ForegroundRole: return inkOf(index);
    case Qt::ToolTipRole:
        return plainToolTip(index.column() == Number ? Text::tr("Click to go to its step")
                            : index.column() == Timestamp
                                ? session_.moment().time.inFull(records_->timestamps[index.row()])
                                : shownText(index));
    case Qt::BackgroundRole: {
        const Position arriving = session_.moment().arriving();
        return arriving != kNoPosition && positionOf(index.row()) == arriving ? theme().watermarkTint : QVariant();
    }
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    default: return {};
    }
}

Scenario RecordsModel::edited(const QModelIndex& index, const QString& text) const {
    const QString label = titleOf(index.column());
    const std::string utf8 = text.toStdString();
    if (std::ssize(utf8) > limits::kKeyBytes) {
        throw Error(Text::tr("it is longer than the limit of 64 KiB.")).in(label);
    }
    const bool isBlank = text.trimmed().isEmpty();
    const std::optional<std::string_view> words = isBlank ? std::nullopt : std::optional<std::string_view>(utf8);
    Record record = (*records_)[index.row()];
    switch (index.column()) {
    case Key: record.key = words; break;
    case Timestamp: record.timestamp = typedTime(label, text, session_.scenario()); break;
    case Partition:
        record.partition =
            isBlank ? std::nullopt : std::optional<int>(typedCount(label, text, 0, limits::kPartitions - 1));
        break;
    case Value: record.value = isBlank ? std::nullopt : std::optional(typedNumber(label, text)); break;
    case Arrival: record.arrival = isBlank ? std::nullopt : std::optional(typedDuration(label, text, 0)); break;
    case TopicName: record.topic = words; break;
    default: record.label = words;
    }
    return withRecordReplaced(session_.scenario(), index.row(), record);
}

bool RecordsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return role == Qt::EditRole && value.toString() != statedText(index) &&
           applyEdit(session_, Text::tr("changing a record"),
                     [&](const Scenario& /*scenario*/) { return edited(index, value.toString()); });
}

} // namespace tideline
