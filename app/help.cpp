#include "app/help.h"

#include "app/commands.h"

namespace tideline {
namespace {

QString overview(const Command& command) {
    const CommandHelp help = command.help();
    const QString form = QStringList{"tideline", command.name, help.usage}.join(u' ').simplified();
    return QStringLiteral("  %1\n      %2\n      %3\n")
        .arg(form, help.summary, Text::tr("Example: %1").arg(help.example));
}

QString optionLine(const QCommandLineOption& option) {
    constexpr qsizetype kColumn = 26;
    QStringList spellings;
    for (const QString& name : option.names()) {
        spellings += (name.size() == 1 ? "-" : "--") + name;
    }
    const QString form = "  " + spellings.join(", ") + u' ' + option.valueName();
    return (form.size() < kColumn ? form.leftJustified(kColumn) : form + u'\n' + QString(kColumn, u' ')) +
           option.description() + u'\n';
}

} // namespace

QList<QCommandLineOption> commonOptions() {
    return {
        {"set", Text::tr("Changes a field of the scenario, as in watermarks.delay_ms=2s. May be repeated."),
         "FIELD=VALUE"},
        {"lang", Text::tr("The language; by default the system's."), "en|zh"},
        {{"h", "help"}, Text::tr("Shows this help.")},
        {"version", Text::tr("Shows the version.")},
    };
}

QString helpText(const Command& command) {
    QString text = Text::tr("Tideline shows how Apache Flink's watermarks and windows work.") + "\n\n";
    for (const Command& other : commands()) {
        if (*command.name == '\0' || &other == &command) {
            text += overview(other);
        }
    }
    text += u'\n' + Text::tr("FILE is a scenario, a data file (- for standard input), or lesson:NAME.") + "\n\n";
    for (const QCommandLineOption& option : command.help().options + commonOptions()) {
        text += optionLine(option);
    }
    return text + u'\n' + Text::tr("Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.");
}

} // namespace tideline
