#include "core/lessons/lesson.h"

#include "core/files/assignments.h"
#include "core/files/validation.h"
#include "core/lessons/catalogue.h"
#include "core/lessons/facts.h"
#include "core/lessons/lesson_text.h"
#include "core/lessons/moments.h"
#include "core/wording/field_names.h"

#include <QJsonDocument>

namespace tideline {
namespace {

constexpr std::size_t kMostBeats = 200;

QJsonObject objectIn(const JsonField& field) {
    field.expectMembers(field.value().toObject().keys());
    return field.value().toObject();
}

/// Beats with the same settings share one run.
class Runs {
public:
    explicit Runs(Scenario scenario) : base_(std::move(scenario)) {
        base_.title = titleOf(base_).toStdString();
        base_.lessonJson.clear();
        base_.view.step.reset();
        validate(base_);
    }

    SharedTrace with(const JsonField& set) {
        const QJsonObject fields = objectIn(set);
        for (const auto& [earlier, trace] : runs_) {
            if (earlier == fields) {
                return trace;
            }
        }
        try {
            return runs_.emplace_back(fields, simulateChecked(withFields(base_, fields))).second;
        } catch (const Error& error) {
            throw error.in(set.path());
        }
    }

private:
    Scenario base_;
    std::vector<std::pair<QJsonObject, SharedTrace>> runs_;
};

void checkText(const JsonField& text, const Facts& facts) {
    for (const JsonField& version : versionsOf(text)) {
        try {
            facts.filled(version.value().toString());
        } catch (const Error& error) {
            throw error.in(version.path());
        }
    }
}

void checkExpectations(const JsonField& expect, const Facts& facts) {
    for (const QString& name : objectIn(expect).keys()) {
        try {
            if (const QJsonValue found = facts[name].value; found != expect[name].value()) {
                throw Error(Text::tr("the lesson expects %1, but the run gives %2.")
                                .arg(shown(expect[name].value()), shown(found)));
            }
        } catch (const Error& error) {
            throw error.in(expect[name].path());
        }
    }
}

void requireText(const JsonField& text) {
    if (versionsOf(text).empty() || inCurrentLanguage(text.value()).isEmpty()) {
        text.reject(Text::tr("text in quotes"));
    }
}

Step questionStepOf(const JsonField& object, const Beat& beat, const Beat* previous) {
    if (const JsonField moment = object["ask_at"]; moment.isStated()) {
        const Step step = stepNamed(*beat.trace, moment);
        if (step >= beat.answerStep) {
            moment.reject(Text::tr("a moment before the beat's own, or the picture gives the answer away"));
        }
        return step;
    }
    if (beat.answerStep == 0) {
        object["at"].reject(Text::tr("a moment after the start, or the picture gives the answer away"));
    }
    const bool continues =
        previous != nullptr && previous->trace == beat.trace && previous->answerStep < beat.answerStep;
    return continues ? previous->answerStep : 0;
}

Beat readBeat(const JsonField& object, Runs& runs, const Beat* previous) {
    object.expectMembers({"set", "view", "at", "ask_at", "text", "question", "answer", "expect"});
    Beat beat;
    beat.trace = runs.with(object["set"]);
    beat.questionStep = beat.answerStep = stepNamed(*beat.trace, object["at"]);
    if (const JsonField view = object["view"]; view.isStated()) {
        beat.view = static_cast<ViewKind>(view.choice(kViewCodes));
    }
    if (object["question"].isStated() || object["answer"].isStated() || object["ask_at"].isStated()) {
        requireText(object["question"]);
        requireText(object["answer"]);
        beat.questionStep = questionStepOf(object, beat, previous);
    } else {
        requireText(object["text"]);
    }
    const Facts before(*beat.trace, beat.questionStep);
    const Facts after(*beat.trace, beat.answerStep);
    checkText(object["text"], before);
    checkText(object["question"], before);
    checkText(object["answer"], after);
    checkExpectations(object["expect"], after);
    return beat;
}

} // namespace

Lesson::Lesson(const Scenario& scenario)
    : json_(QJsonDocument::fromJson(QByteArray::fromStdString(scenario.lessonJson)).object()),
      plainTitle_(fromUtf8(scenario.title.value_or(""))) {
    if (!isLesson(scenario)) {
        throw Error(Text::tr("it is not a lesson: it has no lesson object."));
    }
    const JsonField root(json_, "lesson");
    root.expectMembers({"title", "summary", "beats"});
    versionsOf(root["title"]);
    versionsOf(root["summary"]);
    if (plainTitle_.isEmpty()) {
        requireText(root["title"]);
    }
    const std::vector<JsonField> beats = root["beats"].elements();
    if (beats.empty() || beats.size() > kMostBeats) {
        root["beats"].reject(Text::tr("a list of 1 to %1 beats").arg(kMostBeats));
    }
    Runs runs(scenario);
    for (const JsonField& object : beats) {
        beats_.push_back(readBeat(object, runs, beats_.empty() ? nullptr : &beats_.back()));
    }
}

QString Lesson::title() const {
    const QString own = inCurrentLanguage(json_["title"]);
    return own.isEmpty() ? plainTitle_ : own;
}

QString Lesson::summary() const {
    return inCurrentLanguage(json_["summary"]);
}

Beat Lesson::beat(int index) const {
    Beat beat = beats_.at(index);
    const QJsonValue object = json_["beats"][index];
    const Facts before(*beat.trace, beat.questionStep);
    beat.text = before.filled(inCurrentLanguage(object["text"]));
    beat.question = before.filled(inCurrentLanguage(object["question"]));
    beat.answer = Facts(*beat.trace, beat.answerStep).filled(inCurrentLanguage(object["answer"]));
    if (index > 0) {
        beat.changes = differingSettings(beat.trace->settings(), beats_[index - 1].trace->settings()).join(" · ");
    }
    return beat;
}

QString Lesson::script() const {
    QStringList lines = {title(), summary()};
    for (int index = 0; index < beatCount(); ++index) {
        const Beat told = beat(index);
        const QString heading = QStringLiteral("%1/%2  %3").arg(index + 1).arg(beatCount()).arg(told.changes);
        lines << u'\n' + heading.trimmed() << told.text;
        if (told.asks()) {
            lines << Text::tr("Question: %1").arg(told.question) << Text::tr("Answer: %1").arg(told.answer);
        }
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace tideline
