#pragma once

#include "core/lessons/lesson.h"
#include "ui/session/player.h"

namespace tideline {

/// Where the class is in a lesson, if one is open: which beat, and whether its answer is out.
class LessonRun : public QObject {
    Q_OBJECT

public:
    LessonRun(Session& session, Player& player);

    /// Opens a lesson at its first beat. `name` is that of a built-in one.
    void start(const Lesson& lesson, const QString& name = {});

    const std::optional<Lesson>& lesson() const { return lesson_; }
    const QString& name() const { return name_; }
    int index() const { return index_; }
    const Beat& beat() const { return beat_; }
    bool isAsking() const { return lesson_ && beat_.asks() && !revealed_; }
    bool isAtEnd() const { return !isAsking() && index_ + 1 == lesson_->beatCount(); }
    /// Whether the scenario has been changed away from the beat's, so that its numbers no longer hold.
    bool hasStrayed() const;

    /// `mayLeave` is asked before a beat replaces a scenario that has been changed.
    void setGuard(std::function<bool()> mayLeave) { mayLeave_ = std::move(mayLeave); }

    /// Shows the answer, or goes on to the next beat.
    void next();
    void previous();
    /// Back to the beat's own settings and step. Undo brings back what was changed.
    void returnToBeat();
    /// Fetches the texts again, for a change of language.
    void refresh();

Q_SIGNALS:
    void changed();
    /// The beat asks for a particular view.
    void viewWanted(tideline::ViewKind view);

private:
    void enter(int index, bool revealed);
    void publish();

    Session& session_;
    Player& player_;
    std::optional<Lesson> lesson_;
    QString name_;
    int index_ = 0;
    Beat beat_;
    bool revealed_ = false;
    bool moving_ = false;
    std::function<bool()> mayLeave_ = [] { return true; };
};

} // namespace tideline
