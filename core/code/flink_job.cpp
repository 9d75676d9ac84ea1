#include "core/code/flink_job.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/code/flink_lines.h"
#include "core/code/java_text.h"
#include "core/engine/arrivals.h"
#include "core/engine/routing.h"
#include "core/report/console_lines.h"
#include "core/wording/numbers.h"

namespace tideline {
namespace {

constexpr std::int64_t kMebibyte = 1 << 20;
constexpr std::int64_t kMostDataMebibytes = 32;

QString textOrNull(std::optional<std::string_view> text) {
    return text ? javaString(fromUtf8(*text), JavaSpelling::Ascii) : QStringLiteral("null");
}

/// Java limits the code of a method and the constants of a class, so the statements are spread over many classes.
class DataClasses {
public:
    void add(const char* function, const QStringList& arguments) {
        constexpr int kStatementsPerClass = 500;
        if (statements_++ % kStatementsPerClass == 0) {
            const QString name = "Data" + QString::number(statements_ / kStatementsPerClass);
            classes_ += (classes_.isEmpty() ? "" : "        }\n    }\n\n") + ("    static final class " + name) +
                        " {\n        static void load() {\n";
            calls_ += "        " + name + ".load();";
        }
        classes_ += QStringLiteral("            %1(%2);\n").arg(function, arguments.join(", "));
        if (classes_.size() > kMostDataMebibytes * kMebibyte) {
            throw Error(Text::tr("as Java they would be past the limit of %1 MiB.").arg(kMostDataMebibytes))
                .in("records");
        }
    }
    QString calls() const { return calls_.join(u'\n'); }
    QString classes() const { return classes_ + "        }\n    }"; }

private:
    int statements_ = 0;
    QString classes_;
    QStringList calls_;
};

DataClasses dataOf(const Scenario& scenario, const Topology& topology, const Schedule& schedule) {
    DataClasses data;
    for (const Partition& partition : topology.partitions) {
        data.add("partition", {textOrNull(scenario.topics()[partition.topic].name), QString::number(partition.number),
                               QString::number(partition.role == TopicRole::Separate ? -1 : partition.sourceSubtask),
                               partition.role == TopicRole::Windowed ? "true" : "false"});
    }
    for (Position position = 0; position < schedule.size(); ++position) {
        const Record record = (*scenario.records)[schedule.recordAt(position)];
        data.add("event", {javaLong(schedule.clock[position]), QString::number(schedule.partition[position]),
                           javaLong(record.timestamp), textOrNull(record.key),
                           fromUtf8(record.value ? javaDouble(*record.value) : "null"), textOrNull(record.label)});
    }
    return data;
}

/// Every subtask of a shuffle needs a few buffers for every subtask on the other side.
std::int64_t networkMebibytes(const Settings& settings) {
    constexpr std::int64_t kBufferBytes = 4096;
    constexpr std::int64_t kBuffersPerChannel = 4;
    constexpr std::int64_t kLeast = 64;
    const std::int64_t neighbours = (settings.rebalancesAfterSource() ? settings.sourceParallelism() : 0) +
                                    (settings.rebalance() == Rebalance::AfterWatermarks ? settings.parallelism() : 0) +
                                    (settings.hasWindow() ? settings.windowParallelism() : 0);
    return kLeast + neighbours * settings.parallelism() * kBuffersPerChannel * kBufferBytes / kMebibyte;
}

/// Comments in the file stay in English, so that it is ASCII and compiles under any encoding.
QString caveats(const Settings& settings) {
    constexpr std::int64_t kRoomyMebibytes = 512;
    QString text;
    if (settings.connector() == Connector::FlinkKafkaConsumer) {
        text += " *\n"
                " * NOT REPRODUCED: the scenario uses FlinkKafkaConsumer, which Flink 2.2 no longer has. This job\n"
                " * behaves like KafkaSource, where a subtask without a partition is not idle. Windows that fire in\n"
                " * Tideline may therefore stay open here.\n";
    }
    if (settings.hasProcessingTimeWindow()) {
        text += " *\n"
                " * NOT REPRODUCED: processing-time windows follow this computer's clock, whereas Tideline's starts\n"
                " * at 0. Their bounds, and so the records in each, differ from run to run.\n";
    }
    if (const std::int64_t memory = networkMebibytes(settings); memory > kRoomyMebibytes) {
        text +=
            QStringLiteral(" *\n * So many subtasks need memory: start java with -Xmx%1m or more.\n").arg(2 * memory);
    }
    return text;
}

QString indentedPipeline(const Scenario& scenario) {
    QStringList lines = flinkLines(scenario, JobInput::OwnFeed);
    for (QString& line : lines) {
        line.prepend(line.isEmpty() ? "" : "        ");
    }
    return lines.join(u'\n');
}

} // namespace

QByteArray flinkJob(const Scenario& scenario) {
    if (const std::size_t count = scenario.records->size(); count > kMostJobRecords) {
        throw Error(Text::tr("there are %1, but a Java job holds at most %2.")
                        .arg(groupedNumber(static_cast<std::int64_t>(count)), groupedNumber(kMostJobRecords)))
            .in("records");
    }
    const Settings& settings = scenario.settings;
    const Topology topology = topologyOf(scenario);
    const Schedule schedule = scheduleOf(scenario, topology);
    const DataClasses data = dataOf(scenario, topology, schedule);
    const int subtasks = settings.sourceParallelism() + settings.parallelism() +
                         (settings.hasWindow() ? settings.windowParallelism() : 0);
    // One call of arg(), so that a user's text is never searched for places to fill.
    return QString::fromUtf8(readFile(":/templates/TidelineJob.java.in"))
        .arg(caveats(settings), javaLong(schedule.end), settings.inputEnds() ? "true" : "false",
             QString::number(subtasks), QString::number(networkMebibytes(settings)), indentedPipeline(scenario),
             data.calls(), data.classes())
        .toUtf8();
}

} // namespace tideline
