#include "core/import/column_roles.h"

#include "core/import/column_names.h"

#include <algorithm>

namespace tideline {
namespace {

using Envelope = Column::Envelope;
using Indexes = std::vector<int>;

class RoleChooser {
public:
    RoleChooser(const Table& table, const Sample& sample, const ImportOptions& options)
        : table_(table), sample_(sample), kinds_(sample.kinds), options_(options) {
        for (const Column& column : table.columns) {
            const bool isPath = table.format != DataFormat::Delimited;
            auto meaning = meaningOf(isPath ? column.name.section(u'.', -1) : column.name);
            if (meaning && isPath && column.name.count(u'.') > (table.isKafkaDump() ? 1 : 0)) {
                meaning->isCertain = false;
            }
            meanings_.push_back(column.envelope == Envelope::None ? meaning : std::nullopt);
        }
    }

    ColumnRoles choose() {
        for (const Role role : kRoles) {
            if (const auto& stated = options_.columns[role]; stated && !stated->isEmpty()) {
                roles_.columns[role] = find(role, *stated);
            }
        }
        chooseFromEnvelope();
        for (const Role role : {Role::Key, Role::Value, Role::Label, Role::Topic, Role::Partition, Role::Arrival}) {
            offer(role, named(role, true));
        }
        chooseTime();
        offer(Role::Key, named(Role::Key, false));
        offer(Role::Value, named(Role::Value, false));
        chooseFromLeftovers();
        describe();
        return roles_;
    }

private:
    Indexes where(const std::function<bool(int)>& test) const {
        Indexes found;
        for (int column = 0; column < std::ssize(kinds_); ++column) {
            if (test(column)) {
                found.push_back(column);
            }
        }
        return found;
    }

    Indexes unused(const std::function<bool(int)>& test) const {
        return where([&](int column) {
            return table_.columns[column].envelope == Envelope::None && column != roles_.date &&
                   std::ranges::count(roles_.columns.values, std::optional(column)) == 0 && test(column);
        });
    }

    bool means(int column, Role role) const { return meanings_[column] && meanings_[column]->role == role; }

    Indexes named(Role role, bool certainly) const {
        return unused([&](int column) {
            const CellKind kind = kinds_[column];
            const bool fits = role != Role::Value || isNumber(kind) || kind == CellKind::Missing;
            return means(column, role) && meanings_[column]->isCertain == certainly && fits;
        });
    }

    Indexes inEnvelope(Envelope part) const {
        return where([&](int column) { return table_.columns[column].envelope == part; });
    }

    bool isOpen(Role role) const { return !options_.columns[role] && !roles_.columns[role]; }

    void offer(Role role, const Indexes& candidates) {
        if (!isOpen(role) || !rivals_[role].empty()) {
            return;
        }
        if (candidates.size() == 1) {
            roles_.columns[role] = candidates.front();
        } else {
            rivals_[role] = candidates;
        }
    }

    void refuse(Problem problem, const QString& message, const Indexes& candidates = {}) {
        if (!roles_.problem) {
            roles_.problem = ImportError(problem, message);
            roles_.problem->candidates = candidates;
        }
    }

    QString list(const Indexes& columns) const {
        constexpr std::size_t kMostListed = 20;
        QStringList names;
        for (const int column : std::span(columns).first(std::min(columns.size(), kMostListed))) {
            names += table_.columnName(column);
        }
        return names.join(", ") + (columns.size() > kMostListed ? ", …" : "");
    }
    QString listAll() const {
        return list(where([](int) { return true; }));
    }

    std::optional<int> find(Role role, const QString& reference) {
        if (const int number = reference.toInt(); number >= 1 && number <= std::ssize(kinds_)) {
            return number - 1;
        }
        const QString wanted = reference.trimmed();
        const std::function<bool(const QString&)> matches[] = {
            [&](const QString& name) { return name == wanted; },
            [&](const QString& name) { return name.compare(wanted, Qt::CaseInsensitive) == 0; },
            [&](const QString& name) { return name == "payload." + wanted; },
            [&](const QString& name) { return name.endsWith(u'.' + wanted, Qt::CaseInsensitive); }};
        for (const auto& match : matches) {
            const Indexes found = where([&](int column) { return match(table_.columns[column].name); });
            if (found.size() == 1) {
                return found.front();
            }
            if (!found.empty()) {
                refuse(Problem::Other, Text::tr("--%1 is \"%2\", which could be any of the columns %3.")
                                           .arg(optionOf(role), reference, list(found)));
            }
        }
        refuse(Problem::Other, Text::tr("--%1 is \"%2\", but there is no such column. The columns are %3.")
                                   .arg(optionOf(role), reference, listAll()));
        return std::nullopt;
    }

    void chooseFromEnvelope() {
        Indexes keys = inEnvelope(Envelope::Key);
        std::erase_if(keys, [&](int column) { return kinds_[column] == CellKind::Missing; });
        offer(Role::Key, keys);
        offer(Role::Topic, inEnvelope(Envelope::Topic));
        offer(Role::Partition, inEnvelope(Envelope::Partition));
        if (!options_.arrivalFromBroker) {
            return;
        }
        if (const Indexes broker = inEnvelope(Envelope::BrokerTime); !broker.empty()) {
            roles_.columns[Role::Arrival] = broker.front();
        } else {
            refuse(Problem::Other, Text::tr("--broker-order needs a Kafka dump with the broker's time. Use kcat -J, or "
                                            "the console consumer with print.timestamp=true."));
        }
    }

    Indexes timeCandidates() const {
        const auto isLikely = [&](int column) { return means(column, Role::Time); };
        Indexes found = named(Role::Time, true);
        if (found.empty()) {
            found = unused([&](int column) { return isClockTime(kinds_[column]); });
            if (std::ranges::any_of(found, isLikely)) {
                std::erase_if(found, std::not_fn(isLikely));
            }
            // A date beside a time of day is half of one time.
            if (found.size() == 2 &&
                std::minmax({kinds_[found[0]], kinds_[found[1]]}) == std::pair(CellKind::Date, CellKind::TimeOfDay)) {
                std::erase_if(found, [&](int column) { return kinds_[column] == CellKind::Date; });
            }
            if (found.size() == 1 && kinds_[found[0]] == CellKind::Date) {
                const Indexes clocks = unused([&](int column) { return kinds_[column] == CellKind::TimeOfDay; });
                found = clocks.empty() ? found : clocks;
            }
        }
        if (found.empty()) {
            found = unused([&](int column) { return isLikely(column) && kinds_[column] != CellKind::Missing; });
        }
        const Indexes broker = inEnvelope(Envelope::BrokerTime);
        if (!broker.empty() && kinds_[broker[0]] != CellKind::Missing &&
            (found.empty() || !options_.arrivalFromBroker)) {
            found.insert(found.begin(), broker[0]);
        }
        return found.empty() ? durationsOr(plainNumbers()) : found;
    }

    /// "12s" is the time in "a,12s,5", a reading in "a,1000,12s", and either the key or the time in "12s,5".
    Indexes durationsOr(Indexes numbers) const {
        Indexes durations = unused([&](int column) {
            return kinds_[column] == CellKind::Text && !meanings_[column] && areDurations(sample_.column(column));
        });
        if (numbers.empty()) {
            return durations;
        }
        if (durations.empty() || durations.front() > numbers.front() || table_.columns[durations.front()].isNamed) {
            return numbers;
        }
        if (durations.front() == 0) {
            durations.insert(durations.end(), numbers.begin(), numbers.end());
        }
        return durations;
    }

    /// Decimals after a column of whole numbers are a reading, as in "a,1000,21.5", and no rival for the time.
    Indexes plainNumbers() const {
        Indexes found = unused([&](int column) { return isNumber(kinds_[column]) && !meanings_[column]; });
        if (!found.empty() && kinds_[found.front()] == CellKind::Whole && !options_.timeUnit) {
            std::erase_if(found, [&](int column) { return kinds_[column] == CellKind::Fraction; });
        }
        return found;
    }

    void chooseTime() {
        if (isOpen(Role::Time)) {
            offer(Role::Time, timeCandidates());
        }
        const auto time = roles_.columns[Role::Time];
        if (!time) {
            const Indexes& rivals = rivals_[Role::Time];
            refuse(
                Problem::NeedsTime,
                rivals.empty()
                    ? Text::tr("no column looks like a time. Name one with --time; the columns are %1.").arg(listAll())
                    : Text::tr("the time could be any of the columns %1. Name one with --time.").arg(list(rivals)),
                rivals);
        } else if (kinds_[*time] == CellKind::TimeOfDay) {
            const Indexes dates = unused([&](int column) { return kinds_[column] == CellKind::Date; });
            const auto distance = [&](int column) { return std::abs(column - *time); };
            roles_.date = dates.empty() ? std::nullopt : std::optional(std::ranges::min(dates, {}, distance));
        }
    }

    /// A column with an unknown name may be anything, so it is taken only as the key, which most data has.
    void chooseFromLeftovers() {
        const auto isText = [&](int column) {
            const Column& described = table_.columns[column];
            const bool isWholeMessage = table_.isKafkaDump() && described.name == u"payload";
            return kinds_[column] == CellKind::Text && !isWholeMessage;
        };
        const auto isNameless = [&](int column) { return !table_.columns[column].isNamed; };
        // Courses write key, time, value.
        if (roles_.columns[Role::Time] == 1 && kinds_.size() > 2) {
            offer(Role::Key, unused([&](int column) {
                      return column == 0 && isNameless(column) &&
                             (isText(column) || (kinds_[0] == CellKind::Whole && isNumber(kinds_[2])));
                  }));
        }
        if (roles_.columns[Role::Time]) {
            offer(Role::Value, unused([&](int column) {
                      return isNameless(column) && isNumber(kinds_[column]) && kinds_[column] != CellKind::Epoch;
                  }));
        }
        offer(Role::Key, unused(isText));
        offer(Role::Label, named(Role::Label, false));
        offer(Role::Label, unused([&](int column) { return isNameless(column) && isText(column); }));
    }

    void describe() {
        QStringList chosen;
        for (const Role role : kRoles) {
            if (const auto column = roles_.columns[role]; column && !options_.columns[role]) {
                chosen += QStringLiteral("%1 = %2").arg(nameOf(role), table_.columnName(*column));
            }
        }
        if (!chosen.isEmpty()) {
            roles_.picked += Text::tr("Columns chosen: %1.").arg(chosen.join("; "));
        }
        if (const Indexes words =
                unused([&](int column) { return means(column, Role::Value) && kinds_[column] == CellKind::Text; });
            isOpen(Role::Value) && !words.empty()) {
            roles_.notes +=
                Text::tr("Column %1 is not numbers, so records have no value.").arg(table_.columnName(words.front()));
        }
        if (isOpen(Role::Key) && rivals_[Role::Key].empty() && !unused([](int) { return true; }).empty()) {
            roles_.notes += Text::tr("Records have no key; --key names a column.");
        }
        if (roles_.date) {
            roles_.notes += Text::tr("The date is taken from column %1.").arg(table_.columnName(*roles_.date));
        }
        for (const Role role : kRoles) {
            if (role != Role::Time && role != Role::Label && !rivals_[role].empty()) {
                roles_.notes += Text::tr("None of the columns %1 is used; name one with --%2.")
                                    .arg(list(rivals_[role]), optionOf(role));
            }
        }
    }

    const Table& table_;
    const Sample& sample_;
    const std::vector<CellKind>& kinds_;
    const ImportOptions& options_;
    std::vector<std::optional<NameMeaning>> meanings_;
    ByRole<Indexes> rivals_; ///< The columns among which no choice could be made.
    ColumnRoles roles_;
};

} // namespace

ColumnRoles chooseRoles(const Table& table, const Sample& sample, const ImportOptions& options) {
    return RoleChooser(table, sample, options).choose();
}

} // namespace tideline
