#include "ui/lessons/lesson_card.h"

#include "core/base/text.h"
#include "ui/widgets/widgets.h"

namespace tideline {

LessonCard::LessonCard(LessonRun& run, QAction* previous, QAction* next, QAction* back)
    : run_(run), progress_(wrappedLabel({}, TextStyle::Small, "muted")),
      changes_(wrappedLabel({}, TextStyle::SmallBold, "accent")), text_(wrappedLabel()),
      question_(wrappedLabel({}, TextStyle::Bold, "accent")), answer_(wrappedLabel()), back_(buttonFor(back)) {
    setObjectName("lesson");
    question_->setObjectName("question");
    answer_->setObjectName("answer");
    setLook(this, "info");
    QHBoxLayout* whole = row(this, {12, 6, 10, 8}, 12);
    QVBoxLayout* texts = column(nullptr, {}, next == nullptr ? 8 : 1);
    whole->addLayout(texts, 1);
    if (next == nullptr) {
        texts->addWidget(progress_);
    }
    for (QLabel* label : {changes_, text_, question_, answer_}) {
        texts->addWidget(label);
    }
    if (next == nullptr) {
        texts->addWidget(back_);
    } else {
        QVBoxLayout* side = column(nullptr, {}, 4);
        QHBoxLayout* buttons = row(nullptr, {}, 4);
        QPushButton* forward = buttonFor(next, "primary");
        forward->setMinimumWidth(theme().px(108));
        progress_->setAlignment(Qt::AlignRight);
        buttons->addWidget(buttonFor(previous));
        buttons->addWidget(forward, 1);
        side->addLayout(buttons);
        side->addWidget(back_);
        side->addWidget(progress_);
        side->addStretch();
        whole->addLayout(side);
        setMinimumHeight(theme().px(102)); // room for most answers, so that the picture does not jump when one shows
    }
    texts->addStretch();
    connect(&run, &LessonRun::changed, this, &LessonCard::follow);
    follow();
}

void LessonCard::follow() {
    if (!run_.lesson() || parentWidget() != nullptr) {
        setVisible(run_.lesson().has_value());
    }
    if (!run_.lesson()) {
        return;
    }
    const Beat& beat = run_.beat();
    const bool strayed = run_.hasStrayed();
    const bool answered = beat.asks() && !run_.isAsking();
    progress_->setText(Text::tr("%1 of %2").arg(run_.index() + 1).arg(run_.lesson()->beatCount()));
    // The answer takes the place of the text that led up to it.
    text_->setText(withNumbersUnbroken(beat.text));
    changes_->setText(beat.changes);
    changes_->setVisible(!answered && !beat.changes.isEmpty());
    text_->setVisible(!answered);
    question_->setText(withNumbersUnbroken(answered ? beat.question : Text::tr("Predict: %1").arg(beat.question)));
    question_->setVisible(beat.asks());
    answer_->setText(answered ? withNumbersUnbroken(beat.answer) : QString());
    answer_->setVisible(answered);
    back_->setVisible(strayed);
    setLook(this, strayed ? "card" : "info");
    for (QLabel* label : {text_, answer_}) {
        setLook(label, strayed ? "muted" : ""); // its numbers are those of the lesson's own settings
    }
}

} // namespace tideline
