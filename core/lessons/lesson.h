#pragma once

#include "core/trace/trace.h"
#include "core/wording/view_kind.h"

#include <QJsonObject>

namespace tideline {

/// One beat, ready to show. Its texts are plain text in the language that was current when it was asked for.
struct Beat {
    /// The run to show. Its scenario has the beat's settings and the lesson's title, but is no lesson itself:
    /// it can be changed and saved without making a lesson untrue.
    SharedTrace trace;
    Step questionStep = 0; ///< Shown with the text and the question. Without a question it equals answerStep.
    Step answerStep = 0;
    ViewKind view = ViewKind::Timeline;
    QString changes; ///< The settings that differ from the beat before, as "Delay: 2 s"; often empty.
    QString text;
    QString question; ///< Empty where the beat only tells, and then so is the answer.
    QString answer;

    bool asks() const { return !question.isEmpty(); }
};

inline bool isLesson(const Scenario& scenario) {
    return !scenario.lessonJson.empty();
}

/// A scenario's `lesson` object, checked and run. Cheap to copy, and safe to build on any thread.
class Lesson {
public:
    /// Runs each beat's scenario, so that every mistake shows now and not in class. Throws Error, naming the field.
    explicit Lesson(const Scenario& scenario);

    QString title() const;
    QString summary() const;
    int beatCount() const { return static_cast<int>(beats_.size()); }
    /// It runs nothing: ask again after a change of language.
    Beat beat(int index) const;

    /// The whole lesson as text, each question followed by its answer.
    QString script() const;

private:
    QJsonObject json_;
    QString plainTitle_;
    std::vector<Beat> beats_; ///< Without their texts.
};

} // namespace tideline
