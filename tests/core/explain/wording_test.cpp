#include "core/base/language.h"
#include "core/base/text.h"
#include "core/engine/simulate.h"
#include "core/explain/comparison.h"
#include "core/explain/explanation.h"
#include "core/report/console_lines.h"
#include "core/wording/numbers.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>
#include <QTest>

#include <future>

using namespace tideline;
using namespace tideline::test;

namespace {

QString wordsAt(const SharedTrace& trace, Step step) {
    const Explanation explanation = explain(Moment(trace, step));
    return explanation.headline + u' ' + explanation.notesText();
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setLanguage(Language::English); }

    void showsTheArithmetic() {
        const SharedTrace plain = simulate(namedScenario("book-orders"));
        QVERIFY(wordsAt(plain, plain->stepOf(3)).contains("15 − 0 − 1 = 14"));
        const SharedTrace older =
            simulate(namedScenario("book-orders", {"watermarks.formula=max-delay", "watermarks.delay_ms=2"}));
        QVERIFY(wordsAt(older, older->stepOf(3) + 1).contains("15 − 2 = 13"));
        const SharedTrace windowed = simulate(namedScenario("book-orders-windowed"));
        QVERIFY(wordsAt(windowed, windowed->stepOf(3) + 1).contains("fires [0, 5) for 2 keys"));
        QVERIFY(wordsAt(windowed, windowed->stepOf(5)).contains("5 − 1 + 3 = 7 ≤ 11"));
    }

    void everySumInEverySentenceIsTrue() {
        static const QRegularExpression kSum(R"((−?\d+)((?: [−+] \d+)+) = (−?\d+)(?: ([≤>]) (−?\d+))?)");
        const auto number = [](QString text) { return text.remove(u' ').replace(u'−', u'-').toLongLong(); };
        int checked = 0;
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            setLanguage(seed % 2 == 0 ? Language::English : Language::Chinese);
            const SharedTrace trace = simulate(randomScenario(seed));
            for (Step step = 0; step <= trace->lastStep(); ++step) {
                const QString words = wordsAt(trace, step);
                QVERIFY2(!words.contains(u'%') && !words.contains("9,223,372"), qPrintable(words));
                for (const auto& match :
                     kSum.globalMatch(TimeFormat(trace->scenario).showsClockTimes() ? QString() : words)) {
                    qint64 total = number(match.captured(1));
                    const QStringList terms = match.captured(2).split(u' ', Qt::SkipEmptyParts);
                    for (qsizetype i = 0; i < terms.size(); i += 2) {
                        total += number(terms[i] + terms[i + 1]);
                    }
                    QCOMPARE(total, number(match.captured(3)));
                    QVERIFY(match.capturedLength(4) == 0 ||
                            (total <= number(match.captured(5))) == (match.captured(4) == u"≤"));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 1000);
    }

    void contrastsTwoRuns() {
        const SharedTrace stalled = simulate(namedScenario("silent-topic"));
        const SharedTrace fixed = simulate(namedScenario("silent-topic-fix-idleness"));
        const Contrast contrast = contrastOf(Moment(fixed, fixed->lastStep()), Moment(stalled, stalled->lastStep()));
        QVERIFY(contrast.settings.startsWith("Idle timeout: 1 s"));
        QCOMPARE(contrast.results, "14 fired · 0 late · 2 open"); // 8 minutes × 2 keys, of which the last is unfinished
        QVERIFY(contrast.resultsDiffer);
    }

    void readsDurationsAsTyped() {
        const std::pair<const char*, std::optional<Millis>> cases[] = {{"2s", 2000},
                                                                       {"500ms", 500},
                                                                       {" 1 min ", 60'000},
                                                                       {"1.5s", 1500},
                                                                       {"1,500", 1500},
                                                                       {"-8h", -28'800'000},
                                                                       {"２秒", 2000},
                                                                       {"1,5s", {}},
                                                                       {"0.5", {}},
                                                                       {"soon", {}},
                                                                       {"", {}},
                                                                       {"99999999999999999999", {}},
                                                                       {"9999999999999999d", {}}};
        for (const auto& [text, expected] : cases) {
            QCOMPARE(parseDuration(QString::fromUtf8(text)), expected);
        }
        for (const Language language : {Language::English, Language::Chinese}) {
            setLanguage(language);
            for (const Millis duration : {0, 7, 1001, 1500, -1500, 90'000, 120'000, 86'400'000}) {
                QCOMPARE(parseDuration(durationText(duration)), duration);
            }
        }
    }

    void translatesWhileAnotherThreadDoes() {
        setLanguage(Language::Chinese);
        const auto untranslated = [] {
            int count = 0;
            for (int turn = 0; turn < 50'000; ++turn) {
                count += Text::tr("Cancel") == u"取消" ? 0 : 1;
            }
            return count;
        };
        auto elsewhere = std::async(std::launch::async, untranslated);
        QCOMPARE(untranslated() + elsewhere.get(), 0);
        setLanguage(Language::English);
    }

    // 1,697,693,405,000 is 2023-10-19 05:30:05 UTC.
    void showsEpochTimesInTheChosenZone() {
        QCOMPARE(TimeFormat(namedScenario("silent-topic"))(1'697'693'405'000), "05:30:05");
        const TimeFormat china(namedScenario("silent-topic", {"view.zone=Asia/Shanghai"}));
        QCOMPARE(china(1'697'693'404'999), "13:30:04.999");
        QCOMPARE(china(1'697'693'405'000 + 86'400'000), "10-20 13:30:05");
        QVERIFY(china.inFull(kNoWatermark).contains("-9223372036854775808"));
    }

    void printsDoublesAsJavaDoes() {
        const std::pair<double, const char*> cases[] = {
            {50, "50.0"},   {0.1, "0.1"},     {-0.0, "-0.0"},     {9'999'999, "9999999.0"},
            {1e7, "1.0E7"}, {0.001, "0.001"}, {0.00012, "1.2E-4"}};
        for (const auto& [value, expected] : cases) {
            QCOMPARE(javaDouble(value), expected);
        }
    }
};

QTEST_GUILESS_MAIN(WordingTest)
#include "wording_test.moc"
