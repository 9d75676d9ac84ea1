#include "core/lessons/facts.h"

#include "core/files/spelling.h"
#include "core/lessons/moments.h"
#include "core/trace/window_assigner.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"

#include <QRegularExpression>

namespace tideline {
namespace {

using Number = std::int64_t;
using F = const Facts&;

Fact counted(std::integral auto count) {
    return {static_cast<qint64>(count), groupedNumber(static_cast<Number>(count))};
}

Fact named(const QString& name) {
    return {name, name};
}

Fact eventTime(F facts, Millis time) {
    return {static_cast<qint64>(time), facts.times(time)};
}

Fact duration(Millis time) {
    return {static_cast<qint64>(time), durationText(time)};
}

Fact watermark(F facts, Millis value) {
    if (value == kNoWatermark || value == kEndOfInput) {
        return named(value == kNoWatermark ? "Long.MIN_VALUE" : "Long.MAX_VALUE");
    }
    return eventTime(facts, value);
}

Fact fate(Verdict verdict) {
    const QStringList phrases = {Text::tr("in order", "in a sentence"),
                                 Text::tr("out of order", "in a sentence"),
                                 Text::tr("behind the watermark but counted", "in a sentence"),
                                 Text::tr("counted, and fires its window at once"),
                                 Text::tr("between windows", "in a sentence"),
                                 Text::tr("late", "in a sentence"),
                                 Text::tr("filtered out", "in a sentence")};
    return {kVerdictCodes[static_cast<int>(verdict)], phrases[static_cast<int>(verdict)]};
}

Millis watermarkSeen(F facts, Position position) {
    if (facts.trace.passages[position].verdict == Verdict::Filtered) {
        throw Error(Text::tr("that record never reaches this job."));
    }
    return facts.trace.watermarkSeen(position, stateAt(facts.trace, facts.trace.stepOf(position) - 1));
}

std::vector<WindowId> windowsHolding(F facts, Position position) {
    return position < facts.state.at.arrived ? facts.windows.windowsOf(position) : std::vector<WindowId>();
}

WindowId windowHolding(F facts, Position position) {
    const std::vector<WindowId> ids = windowsHolding(facts, position);
    if (ids.empty()) {
        throw Error(Text::tr("that record is in no window at this moment."));
    }
    return std::ranges::min(ids, {}, [&](WindowId id) { return facts.windows[id].end; });
}

struct Bounds {
    Millis start = kNever;
    Millis end = kNever;
};

/// A record's earliest window. Event time alone decides a tumbling or sliding one, so the record need not be in it.
Bounds boundsOf(F facts, Position position) {
    const Settings& settings = facts.trace.settings();
    Bounds bounds;
    if (settings.hasEventTimeWindow() && settings.applies(Field::Size)) {
        const WindowAssigner assigner(settings);
        assigner.forEachStart(facts.trace.timestamp(position),
                              [&](Millis start) { bounds = {start, start + assigner.size}; });
    }
    if (bounds.start == kNever) {
        const WindowView window = facts.windows[windowHolding(facts, position)];
        bounds = {window.start, window.end};
    }
    return bounds;
}

Fact window(F facts, Bounds bounds) {
    return {QJsonArray{static_cast<qint64>(bounds.start), static_cast<qint64>(bounds.end)},
            facts.times.window(bounds.start, bounds.end)};
}

/// The first of the active inputs with the lowest watermark.
std::size_t slowestOf(const std::vector<Progress>& inputs) {
    checkedIndex(0, inputs.size());
    const auto rank = [](const Progress& input) { return std::pair(input.idle, input.watermark); };
    return static_cast<std::size_t>(std::ranges::min_element(inputs, {}, rank) - inputs.begin());
}

Fact partition(F facts, std::size_t id) {
    return named(fromUtf8(facts.trace.partitionName(static_cast<PartitionId>(id))));
}

Fact subtasksWithoutWatermark(F facts) {
    return counted(std::ranges::count(facts.state.subtasks, Progress{}));
}

Fact outOfOrder(F facts) {
    Millis newest = kNoWatermark;
    Number count = 0;
    for (Position position = 0; position < facts.state.at.arrived; ++position) {
        count += facts.trace.timestamp(position) < newest ? 1 : 0;
        newest = std::max(newest, facts.trace.timestamp(position));
    }
    return counted(count);
}

const Firing& firing(F facts, Number number) {
    return facts.trace.firings[checkedIndex(number, facts.trace.firings.size())];
}

template <typename... Argument>
struct Entry {
    QStringView name;
    Fact (*find)(F, Argument...);
};

constexpr Entry<> kAboutTheStep[] = {
    {u"watermark", [](F f) { return watermark(f, f.state.minimum.watermark); }},
    {u"clock", [](F f) { return duration(f.state.at.clock); }},
    {u"arrived", [](F f) { return counted(f.state.at.arrived); }},
    {u"out_of_order", outOfOrder},
    {u"fired", [](F f) { return counted(upTo(f.trace.firings, f.state.at.step).size()); }},
    {u"purged", [](F f) { return counted(upTo(f.trace.purges, f.state.at.step).size()); }},
    {u"late", [](F f) { return counted(f.trace.lateCount(f.state.at.arrived)); }},
    {u"open", [](F f) { return counted(f.windows.waiting().count); }},
    {u"idle", [](F f) { return counted(std::ranges::count(f.state.subtasks, true, &Progress::idle)); }},
    {u"no_watermark", subtasksWithoutWatermark},
    {u"slowest", [](F f) { return counted(slowestOf(f.state.subtasks)); }},
    {u"slowest_partition", [](F f) { return partition(f, slowestOf(f.state.partitions)); }},
    {u"records", [](F f) { return counted(f.trace.records().size()); }},
    {u"topics", [](F f) { return counted(f.trace.scenario.topics().size()); }},
    {u"partitions", [](F f) { return counted(f.trace.topology.partitions.size()); }},
    {u"no_partition",
     [](F f) { return counted(std::ranges::count(f.trace.topology.partitionsOf, std::vector<PartitionId>())); }},
};

constexpr Entry<Position> kAboutARecord[] = {
    {u"time", [](F f, Position p) { return eventTime(f, f.trace.timestamp(p)); }},
    {u"raw_time", [](F f, Position p) { return named(QString::number(f.trace.timestamp(p))); }},
    {u"arrival", [](F f, Position p) { return duration(f.trace.schedule->clock[p]); }},
    {u"key", [](F f, Position p) { return named(keyLabel(f.trace.keyText(f.trace.key(p)))); }},
    {u"partition", [](F f, Position p) { return partition(f, f.trace.schedule->partition[p]); }},
    {u"subtask", [](F f, Position p) { return counted(f.trace.passages[p].generating); }},
    {u"seen", [](F f, Position p) { return watermark(f, watermarkSeen(f, p)); }},
    {u"raw_seen", [](F f, Position p) { return named(QString::number(watermarkSeen(f, p))); }},
    {u"fate", [](F f, Position p) { return fate(f.trace.passages[p].verdict); }},
    {u"window", [](F f, Position p) { return window(f, boundsOf(f, p)); }},
    {u"start", [](F f, Position p) { return eventTime(f, boundsOf(f, p).start); }},
    {u"end", [](F f, Position p) { return eventTime(f, boundsOf(f, p).end); }},
    {u"fires_at", [](F f, Position p) { return eventTime(f, boundsOf(f, p).end - 1); }},
    {u"purged_at",
     [](F f, Position p) { return eventTime(f, boundsOf(f, p).end - 1 + f.trace.settings().lateness()); }},
    {u"count", [](F f, Position p) { return counted(f.windows.members(windowHolding(f, p)).size()); }},
    {u"windows", [](F f, Position p) { return counted(windowsHolding(f, p).size()); }},
};

constexpr Entry<Number> kAboutANumber[] = {
    {u"watermark",
     [](F f, Number n) { return watermark(f, f.state.subtasks[checkedIndex(n, f.state.subtasks.size())].watermark); }},
    {u"firing_window", [](F f, Number n) { return window(f, {firing(f, n).start, firing(f, n).end}); }},
    {u"firing_key",
     [](F f, Number n) { return named(keyLabel(f.trace.keyText(f.trace.windows[firing(f, n).window].key))); }},
    {u"firing_count", [](F f, Number n) { return counted(firing(f, n).count); }},
    {u"firing_result", [](F f, Number n) { return Fact{firing(f, n).result, valueText(firing(f, n).result)}; }},
};

template <typename Table>
auto finderNamed(const Table& table, QStringView name) -> decltype(table[0].find) {
    const auto found = std::ranges::find_if(table, [&](const auto& entry) { return entry.name == name; });
    return found == std::end(table) ? nullptr : found->find;
}

Error noSuchFact() {
    QStringList names;
    const auto list = [&](const auto& table, const char* argument) {
        for (const auto& entry : table) {
            names += entry.name.toString() + argument;
        }
    };
    list(kAboutTheStep, "");
    list(kAboutARecord, " N");
    list(kAboutANumber, " N");
    return Error(Text::tr("there is no such fact. Use a setting such as watermarks.delay_ms, or one of %1.")
                     .arg(names.join(", ")));
}

Fact factAbout(F facts, const QString& name, const QString& argument) {
    const Settings& settings = facts.trace.settings();
    if (argument.isEmpty()) {
        if (const FieldSpec* spec = findField(name.toStdString())) {
            return {jsonValueOf(spec->field, settings[spec->field]),
                    fieldValueText(spec->field, settings[spec->field])};
        }
        if (const auto find = finderNamed(kAboutTheStep, name)) {
            return find(facts);
        }
    }
    if (const FieldSpec* spec = findField(argument.toStdString()); spec != nullptr && name == u"term") {
        return {static_cast<qint64>(settings[spec->field]), facts.times.term(settings[spec->field])};
    }
    bool isNumber = false;
    const Number number = argument.toLongLong(&isNumber);
    if (const auto find = finderNamed(kAboutANumber, name); find != nullptr && isNumber) {
        return find(facts, number);
    }
    const auto find = finderNamed(kAboutARecord, name);
    if (find == nullptr || (!isNumber && argument != u"last")) {
        throw noSuchFact();
    }
    if (!isNumber && facts.state.at.arrived == 0) {
        throw Error(Text::tr("no record has arrived at this moment."));
    }
    return find(facts, isNumber ? positionOfRecord(facts.trace, number) : facts.state.at.position());
}

} // namespace

Facts::Facts(const Trace& run, Step step)
    : trace(run), state(stateAt(run, step)), windows(run, state), times(run.scenario) {}

Fact Facts::operator[](const QString& name) const {
    const QString words = name.simplified();
    return factAbout(*this, words.section(u' ', 0, 0), words.section(u' ', 1));
}

QString Facts::filled(const QString& text) const {
    static const QRegularExpression kBraces(R"(\{\{|\}\}|\{([^{}]*)\}|[{}])");
    QString result;
    qsizetype copied = 0;
    for (auto matches = kBraces.globalMatch(text); matches.hasNext();) {
        const auto match = matches.next();
        result += QStringView(text).sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (match.capturedLength() == 1) {
            throw Error(Text::tr("a brace has no partner. Write {{ or }} for the brace itself."));
        }
        try {
            result += match.capturedStart(1) < 0 ? match.captured().first(1) : (*this)[match.captured(1)].text;
        } catch (const Error& error) {
            throw error.in(match.captured());
        }
    }
    return result + text.sliced(copied);
}

} // namespace tideline
