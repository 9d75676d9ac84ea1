#include "app/command.h"

#include "core/base/files.h"
#include "core/wording/numbers.h"

#include <QFile>

#include <cstdio>

namespace tideline {

QString choiceOption(const QCommandLineParser& arguments, const QString& name, const QStringList& choices) {
    QString value = arguments.isSet(name) ? arguments.value(name) : choices.front();
    if (!choices.contains(value)) {
        throw UsageError(Text::tr("--%1 is \"%2\", but must be one of %3.").arg(name, value, choices.join(", ")));
    }
    return value;
}

std::optional<std::int64_t> numberOption(const QCommandLineParser& arguments, const QString& name, std::int64_t most) {
    if (!arguments.isSet(name)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const std::int64_t number = arguments.value(name).toLongLong(&isNumber);
    if (!isNumber || number < 0) {
        throw UsageError(
            Text::tr("--%1 is \"%2\", but must be a whole number from 0.").arg(name, arguments.value(name)));
    }
    if (number > most) {
        throw Error(
            most < 0
                ? Text::tr("--%1 is %2, but there is none.").arg(name, groupedNumber(number))
                : Text::tr("--%1 is %2, but the last is %3.").arg(name, groupedNumber(number), groupedNumber(most)));
    }
    return number;
}

QStringList assignmentsOption(const QCommandLineParser& arguments, const QString& name) {
    for (const QString& assignment : arguments.values(name)) {
        if (assignment.indexOf(u'=') < 1) {
            throw UsageError(Text::tr("--%1 is \"%2\", but must be FIELD=VALUE.").arg(name, assignment));
        }
    }
    return arguments.values(name);
}

QCommandLineOption outputOption(const QString& description) {
    return {{"o", "output"}, description, "OUT"};
}

void writeOutput(const QCommandLineParser& arguments, const std::function<void(QIODevice&)>& write) {
    if (arguments.isSet("output") && arguments.value("output") != u"-") {
        writeFile(arguments.value("output"), write);
    } else {
        writeStandardOutput(write);
    }
}

void writeStandardOutput(const std::function<void(QIODevice&)>& write) {
    QFile out;
    if (out.open(stdout, QIODevice::WriteOnly)) {
        try {
            write(out);
        } catch (const Error& error) {
            throw out.error() == QFile::NoError ? error : error.in(Text::tr("standard output"));
        }
    }
    if (!out.isOpen() || !out.flush()) {
        throw cannotWrite(out.errorString()).in(Text::tr("standard output"));
    }
}

void printLine(const QString& text) {
    writeStandardOutput([&](QIODevice& out) { writeAll(out, text.toUtf8().append('\n')); });
}

void printMessage(const QString& text) {
    std::fprintf(stderr, "tideline: %s\n", qUtf8Printable(text));
}

} // namespace tideline
