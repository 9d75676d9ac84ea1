#include "core/base/language.h"
#include "core/lessons/catalogue.h"
#include "core/lessons/lesson.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace tideline;
using namespace tideline::test;

namespace {

/// Records at 2, 12 and 7 in windows of 10: the second fires [0, 10), and so the third is late.
Scenario withLesson(const QByteArray& lesson) {
    return scenarioFrom(R"("title": "Plain", "window": {"kind": "tumbling", "size_ms": 10}, "records": [)"
                        R"({"key": "{late} %1", "timestamp": 2}, {"timestamp": 12}, {"timestamp": 7}], "lesson": {)" +
                        lesson + '}');
}

Lesson lessonOf(const QString& beats) {
    return Lesson(withLesson(R"("beats": [)" + beats.toUtf8() + ']'));
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setLanguage(Language::English); }

    // The steps are: start, record, tick, record, tick, record.
    void findsMoments() {
        const QList<std::pair<QString, Step>> moments = {
            {"start", 0},    {"record 0", 1}, {"after record 0", 2}, {"before record 1", 2}, {"record 1", 3},
            {"firing 0", 4}, {"purge 0", 4},  {"late 0", 5},         {"after record 2", 5},  {"end", 5}};
        for (const auto& [name, step] : moments) {
            QCOMPARE(lessonOf(QString(R"({"text": "t", "at": "%1"})").arg(name)).beat(0).answerStep, step);
        }
    }

    // The last record comes at 420, the tick at 800 is the first without one, and 1,200 is over 200 later.
    void findsIdleness() {
        const Beat beat =
            lessonOf(R"({"set": {"watermarks.idle_timeout_ms": 200}, "at": "idle 0", "text": "{clock}"})").beat(0);
        QCOMPARE(beat.text, "1.2 s");
    }

    void fillsIn_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("filled");
        const auto row = [](const char* text, const char* filled) { QTest::newRow(text) << text << filled; };
        row("{watermark} {watermark 0} {seen 1} {seen 0}", "11 11 1 Long.MIN_VALUE");
        row("{fired} {late} {open} {purged} {arrived} {out_of_order}", "1 1 1 1 3 1");
        row("{window 2} {fires_at 2} {fate 2} {windows 2} {time last}", "[0, 10) 9 late 0 7");
        row("{window.size_ms} {term window.size_ms} {arrival 1} {partition 1}", "10 ms 10 210 ms input-0");
        row("{firing_window 0} {firing_count 0} {firing_result 0}", "[0, 10) 1 1");
        row("{{late}} {key 0} {firing_key 0} <b>", "{late} {late} %1 {late} %1 <b>");
    }

    void fillsIn() {
        QFETCH(QString, text);
        QFETCH(QString, filled);
        QCOMPARE(lessonOf(QString(R"({"at": "end", "text": "%1"})").arg(text)).beat(0).text, filled);
    }

    void asksBeforeItAnswers() {
        const Lesson lesson =
            lessonOf(R"({"at": "record 1", "text": "t"},)"
                     R"({"at": "end", "question": "{fired}?", "answer": "{fired}", "view": "history"},)"
                     R"({"at": "end", "question": "q", "answer": "{late}", "set": {"watermarks.delay_ms": 5}},)"
                     R"({"at": "end", "question": "q", "answer": "{late}", "ask_at": "record 0"})");
        QVERIFY(!lesson.beat(0).asks());
        QCOMPARE(lesson.beat(0).questionStep, lesson.beat(0).answerStep);
        QCOMPARE(lesson.beat(1).questionStep, 3U);
        QCOMPARE(lesson.beat(1).question, "0?");
        QCOMPARE(lesson.beat(1).answer, "1");
        QCOMPARE(lesson.beat(1).view, ViewKind::History);
        QCOMPARE(lesson.beat(2).questionStep, 0U);
        QCOMPARE(lesson.beat(2).answer, "0");
        QCOMPARE(lesson.beat(2).changes, "Delay: 5 ms");
        QCOMPARE(lesson.beat(3).questionStep, 1U);
        QCOMPARE(lesson.beat(3).trace, lesson.beat(0).trace);
        QVERIFY(!isLesson(lesson.beat(2).trace->scenario));
    }

    void speaksTheCurrentLanguageOrTheOneItHas() {
        const Scenario scenario =
            withLesson(R"("title": {"en": "Late", "zh": "迟到"}, "summary": {"zh": "只有中文"},)"
                       R"("beats": [{"at": "end", "text": {"en": "{late} late", "zh": "迟到 {late} 条"}}])");
        const Lesson lesson(scenario);
        QCOMPARE(lesson.script(), "Late\n只有中文\n\n1/1\n1 late");
        setLanguage(Language::Chinese);
        QCOMPARE(titleOf(scenario), "迟到");
        QCOMPARE(lesson.beat(0).text, "迟到 1 条");
        QCOMPARE(lessonOf(R"({"at": "end", "text": "t"})").title(), "Plain");
    }

    void namesTheMistake_data() {
        QTest::addColumn<QString>("beat");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* beat, const char* message) { QTest::newRow(beat) << beat << message; };
        row(R"("text": "t")", "at: it is missing");
        row(R"("at": 4, "text": "t")", "at: it is 4, but must be one of start, end, record N");
        row(R"("at": "record 3", "text": "t")", "at: record 3: this run has 3");
        row(R"("at": "firing 1", "text": "t")", "at: firing 1: this run has 1");
        row(R"("at": "idle 0", "text": "t")", "at: idle 0: this run has 0");
        row(R"("at": "end")", "text: it is missing");
        row(R"("at": "end", "txet": "t")", "txet: there is no such field");
        row(R"("at": "end", "text": {"fr": "t"})", "text.fr: there is no such field");
        row(R"("at": "end", "text": {"en": "t", "zh": "{wm}"})", "text.zh: {wm}: there is no such fact");
        row(R"("at": "end", "text": "{time -1}")", "text: {time -1}: this run has 3");
        row(R"("at": "end", "text": "{watermark 1}")", "text: {watermark 1}: this run has 1");
        row(R"("at": "end", "text": "{count 2}")", "text: {count 2}: that record is in no window");
        row(R"("at": "start", "text": "{time last}")", "text: {time last}: no record has arrived");
        row("\"at\": \"end\", \"text\": \"{late\"", "text: a brace has no partner");
        row(R"("at": "end", "question": "q")", "answer: it is missing");
        row(R"("at": "end", "ask_at": "late 0", "question": "q", "answer": "a")", "ask_at: it is \"late 0\", but");
        row(R"("at": "start", "question": "q", "answer": "a")", "at: it is \"start\", but");
        row(R"("at": "end", "text": "t", "view": "map")", "view: it is \"map\"");
        row(R"("at": "end", "text": "t", "set": 5)", "set: it is 5");
        row(R"("at": "end", "text": "t", "set": {"parallelism": 0})", "set: parallelism: it is 0");
        row(R"("at": "end", "text": "t", "expect": {"late": 0})",
            "expect.late: the lesson expects 0, but the run gives 1");
    }

    void namesTheMistake() {
        QFETCH(QString, beat);
        QFETCH(QString, message);
        message.prepend("lesson.beats.0.");
        QCOMPARE(errorFrom([&] { lessonOf(u'{' + beat + u'}'); }).left(message.size()), message);
    }

    void needsBeats() {
        QVERIFY(errorFrom([] { lessonOf({}); }).startsWith("lesson.beats: "));
    }
};

QTEST_GUILESS_MAIN(LessonTest)
#include "lesson_test.moc"
