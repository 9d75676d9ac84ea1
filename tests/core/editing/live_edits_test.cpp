#include "core/editing/pauses.h"
#include "core/editing/settings_edits.h"
#include "core/editing/slider_stops.h"
#include "core/files/validation.h"
#include "tests/support/fixtures.h"

#include <QRandomGenerator>
#include <QTest>

using namespace tideline;
using namespace tideline::test;

class LiveEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void togglingAPauseFlipsItAndKeepsThePast() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            SharedTrace trace = simulate(randomScenario(seed));
            for (int click = 0; click < 5; ++click) {
                const StepInfo at = trace->stepInfo(random.bounded(trace->lastStep() + 1));
                const SharedTrace toggled = simulateChecked(withPauseToggled(*trace, 0, at));
                QCOMPARE(isPaused(*toggled, 0, at), !isPaused(*trace, 0, at));
                QVERIFY(toggled->schedule->size() >= at.arrived);
                for (Position position = 0; position < at.arrived; ++position) {
                    QCOMPARE(toggled->recordAt(position), trace->recordAt(position));
                }
                trace = toggled;
            }
        }
    }

    void everyChoiceGivesAValidScenario() {
        for (const FieldSpec& spec : fieldSpecs()) {
            for (std::int64_t value = 0; value < std::ssize(spec.choices); ++value) {
                QCOMPARE(errorFrom([&] { validate(withSetting(namedScenario("book-orders"), spec.field, value)); }),
                         "");
            }
        }
    }

    // The record at 3 arrives after the one at 15, so a delay of 12 must be within reach, a millisecond at a time.
    void theDelaySliderCoversTheDisorder() {
        const std::vector<std::int64_t> stops = sliderStops(namedScenario("book-orders"), Field::Delay);
        QVERIFY(stops.size() > 12 && stops[12] == 12);
        QVERIFY(stops.back() < 100);
    }
};

QTEST_GUILESS_MAIN(LiveEditsTest)
#include "live_edits_test.moc"
