#include "app/application.h"
#include "app/commands.h"
#include "app/help.h"
#include "core/base/language.h"

using namespace tideline;

namespace {

enum ExitStatus { Done = 0, BadInput = 1, BadUsage = 2 };

/// Qt decodes the arguments, which on Windows are not in argv at all unless they are ASCII.
QStringList argumentsOf(int argc, char** argv) {
    const QCoreApplication decoder(argc, argv);
    return QCoreApplication::arguments();
}

/// Takes the command's name out of the words. It may follow options that every command has.
const Command& takeCommand(QStringList& words) {
    qsizetype index = 1;
    while (words.value(index).startsWith(u"--lang") || words.value(index).startsWith(u"--set")) {
        index += words[index].startsWith(u"--lang=") || words[index].startsWith(u"--set=") ? 1 : 2;
    }
    for (const Command& command : commands()) {
        if (*command.name != '\0' && words.value(index) == QLatin1String(command.name)) {
            words.removeAt(index);
            return command;
        }
    }
    return commands().front();
}

void parseStrictly(QCommandLineParser& arguments, const Command& command, const QStringList& words) {
    arguments.addOptions(command.help().options + commonOptions());
    if (!arguments.parse(words)) {
        throw UsageError(arguments.errorText());
    }
    choiceOption(arguments, "lang", {"en", "zh"});
    assignmentsOption(arguments, "set");
}

void run(QStringList words) {
    const Command& command = takeCommand(words);
    // A first, forgiving reading finds the language in which to complain about the rest.
    QCommandLineParser preview;
    preview.addOptions(command.help().options + commonOptions());
    const bool onlyPrints = !preview.parse(words) || preview.isSet("help") || preview.isSet("version");
    const bool lacksDisplay = command.needs == Command::Needs::Display && !hasDisplay();
    const auto application = makeApplication(onlyPrints || lacksDisplay ? Command::Needs::Nothing : command.needs);
    setLanguage(languageNamed(preview.value("lang")).value_or(languageOf(QLocale::system())));

    QCommandLineParser arguments;
    try {
        parseStrictly(arguments, command, words);
        if (arguments.isSet("help")) {
            printLine(helpText(command));
        } else if (arguments.isSet("version")) {
            printLine("tideline " + QCoreApplication::applicationVersion());
        } else if (lacksDisplay) {
            throw Error(Text::tr("There is no display to open the window on. Without one, `tideline run FILE` "
                                 "prints the results and `tideline export FILE -o OUT.png` draws a picture."));
        } else {
            command.run(arguments);
        }
    } catch (const UsageError& error) {
        const QString help = QStringLiteral("tideline %1 --help").arg(command.name).simplified();
        throw UsageError(error.message() + u'\n' + Text::tr("See `%1`.").arg(help));
    } catch (const std::bad_alloc&) {
        throw outOfMemory();
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        run(argumentsOf(argc, argv));
        return Done;
    } catch (const UsageError& error) {
        printMessage(error.message());
        return BadUsage;
    } catch (const std::exception& error) {
        printMessage(QString::fromUtf8(error.what()));
        return BadInput;
    }
}
