#include "app/commands.h"
#include "app/input.h"
#include "core/files/assignments.h"
#include "core/files/validation.h"
#include "core/wording/numbers.h"
#include "ui/export/exporter.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tideline {
namespace {

CommandHelp help() {
    return {
        "FILE -o OUT [--view timeline|history|pipeline] [--step N | --steps A-B] [--size WxH]",
        Text::tr("Draws a picture, an animation, a web page, slides or a handout."),
        "tideline export lesson:book-orders-windowed --step 8 -o windows.png",
        withInputOptions({
            outputOption(Text::tr("The file to write: .png, .svg, .pdf, .gif or .html.")),
            {"view", Text::tr("The view; the timeline by default."), "timeline|pipeline|history"},
            {"step", Text::tr("The step; the last by default."), "N"},
            {"steps", Text::tr("The steps of a GIF or a web page, or a numbered picture for each."), "A-B|all"},
            {"size", Text::tr("In pixels; 1920x1080 by default, and 1280x720 for a GIF."), "WxH"},
            {"theme", Text::tr("The colours; light by default."), "light|dark"},
            {"compare", Text::tr("Draws a second run with this change below the first. Repeatable."), "FIELD=VALUE"},
            {"slides", Text::tr("Writes a lesson as slides: one PDF, or numbered PNG files.")},
            {"handout", Text::tr("Writes a lesson as a PDF with its questions first and its answers last.")},
        })};
}

void refuse(const QCommandLineParser& arguments, const QStringList& options, const QString& other) {
    for (const QString& option : options) {
        if (arguments.isSet(option)) {
            throw UsageError(Text::tr("--%1 does not go with %2.").arg(option, other));
        }
    }
}

ExportKind kindOption(const QCommandLineParser& arguments) {
    const QHash<QString, ExportKind> kinds = {{"png", ExportKind::Png},        {"svg", ExportKind::Svg},
                                              {"pdf", ExportKind::Pdf},        {"gif", ExportKind::Gif},
                                              {"html", ExportKind::StepsPage}, {"htm", ExportKind::StepsPage}};
    const QString path = arguments.value("output");
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (path.isEmpty()) {
        throw UsageError(Text::tr("Name the file to write with -o, such as -o picture.png."));
    }
    if (!kinds.contains(suffix)) {
        throw UsageError(Text::tr("-o is \"%1\", but must end in .png, .svg, .pdf, .gif or .html.").arg(path));
    }
    const ExportKind kind = kinds[suffix];
    if (kind != ExportKind::Pdf) {
        refuse(arguments, {"handout"}, u'.' + suffix);
    }
    if (kind != ExportKind::Pdf && kind != ExportKind::Png) {
        refuse(arguments, {"slides"}, u'.' + suffix);
    }
    if (kind == ExportKind::StepsPage) {
        refuse(arguments, {"size"}, u'.' + suffix);
    }
    if (arguments.isSet("steps")) {
        refuse(arguments, {"step"}, "--steps");
    }
    if (arguments.isSet("handout")) {
        refuse(arguments, {"view", "step", "steps", "size", "theme", "compare", "slides"}, "--handout");
        return ExportKind::Handout;
    }
    if (arguments.isSet("slides")) {
        refuse(arguments, {"view", "step", "steps", "compare"}, "--slides");
        return kind == ExportKind::Pdf ? ExportKind::Slides : ExportKind::SlidePictures;
    }
    return kind;
}

/// The two numbers of "1280x720" or "3-9". One too large to hold stays too large for any limit.
std::optional<std::pair<int, int>> numberPair(const QString& text, const QString& between) {
    const auto match = QRegularExpression("^ *([0-9]+) *" + between + " *([0-9]+) *$").match(text);
    const auto number = [&](int group) {
        return static_cast<int>(std::min<double>(match.captured(group).toDouble(), std::numeric_limits<int>::max()));
    };
    return match.hasMatch() ? std::optional(std::pair(number(1), number(2))) : std::nullopt;
}

QSize sizeOption(const QCommandLineParser& arguments, ExportKind kind) {
    if (!arguments.isSet("size")) {
        return kind == ExportKind::Gif ? kDefaultGifSize : kDefaultPictureSize;
    }
    const auto sides = numberPair(arguments.value("size"), "[xX×*]");
    if (!sides || sides->first == 0 || sides->second == 0) {
        throw UsageError(Text::tr("--size is \"%1\", but must be a width and a height, such as 1280x720.")
                             .arg(arguments.value("size")));
    }
    return {sides->first, sides->second};
}

std::optional<StepRange> stepsOption(const QCommandLineParser& arguments, Step lastStep) {
    if (!arguments.isSet("steps")) {
        return std::nullopt;
    }
    const QString text = arguments.value("steps");
    if (text == u"all") {
        return StepRange{0, lastStep};
    }
    const auto ends = numberPair(text, "[-–]");
    if (!ends || ends->first > ends->second) {
        throw UsageError(
            Text::tr("--steps is \"%1\", but must be all, or a first and a last step such as 3-9.").arg(text));
    }
    if (static_cast<Step>(ends->second) > lastStep) {
        throw Error(Text::tr("--%1 is %2, but the last is %3.").arg("steps", text, groupedNumber(lastStep)));
    }
    return StepRange{static_cast<Step>(ends->first), static_cast<Step>(ends->second)};
}

SharedTrace changedRun(const Scenario& scenario, const QStringList& assignments) try {
    return simulateChecked(withAssignments(scenario, assignments));
} catch (const Error& error) {
    throw error.in("--compare");
}

Scene sceneOf(const QCommandLineParser& arguments, const Scenario& scenario, const Theme& theme) {
    const SharedTrace given = simulateInput(arguments, scenario);
    const SharedTrace shown = arguments.isSet("compare") ? changedRun(scenario, arguments.values("compare")) : given;
    const auto step = static_cast<Step>(numberOption(arguments, "step", shown->lastStep()).value_or(shown->lastStep()));
    Scene scene = Scene::still(shown, step, theme);
    if (shown != given) {
        scene.pinned = scene.moment->counterpartIn(given);
    }
    return scene;
}

void run(const QCommandLineParser& arguments) {
    QStringList views;
    std::ranges::transform(kViewCodes, std::back_inserter(views), fromUtf8);
    ExportRequest request;
    request.kind = kindOption(arguments);
    request.view = static_cast<ViewKind>(views.indexOf(choiceOption(arguments, "view", views)));
    request.size = sizeOption(arguments, request.kind);
    const Theme theme = Theme::make(choiceOption(arguments, "theme", {"light", "dark"}) == u"dark");
    assignmentsOption(arguments, "compare");

    const Scenario scenario = loadInput(arguments);
    request.scene = sceneOf(arguments, scenario, theme);
    request.steps = stepsOption(arguments, request.scene.moment->trace->lastStep());
    if (arguments.isSet("step") && !request.isStill()) {
        request.steps = {0, request.scene.moment->step()};
    }
    // Beats have their own settings, steps and views, so asking for any of those is asking for the run itself.
    const bool wantsRun = request.steps || request.scene.pinned || arguments.isSet("view") || arguments.isSet("set");
    if (request.kind == ExportKind::StepsPage && isLesson(scenario) && !wantsRun) {
        request.kind = ExportKind::LessonPage;
    }
    if (request.isOfLesson() && isLesson(scenario)) {
        try {
            request.lesson.emplace(scenario);
        } catch (const Error& error) {
            throw error.in(arguments.positionalArguments().front());
        }
    }
    exportTo(request, arguments.value("output"));
    if (request.isSampled()) {
        printMessage(request.samplingNote());
    }
}

} // namespace
Command exportCommand() {
    return {"export", Command::Needs::Fonts, help, run};
}

} // namespace tideline
