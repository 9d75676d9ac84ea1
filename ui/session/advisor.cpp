#include "ui/session/advisor.h"

#include "core/editing/slider_stops.h"

#include <utility>

namespace tideline {
namespace {

constexpr std::size_t kSmallRun = 2000;
constexpr int kSettleMs = 350; ///< Work on a large run waits for the picture to rest, so as not to cost it frames.

} // namespace

Advisor::Advisor(Session& session) : session_(session) {
    settle_.setSingleShot(true);
    connect(&settle_, &QTimer::timeout, this, &Advisor::startPending);
    connect(&session, &Session::opened, this, [this] {
        parallelisms_.clear();
        delays_.clear();
        refresh(); // before any later listener can ask about the new run
        Q_EMIT sweepsChanged();
    });
    connect(&session, &Session::scenarioChanged, this, [this] {
        settle_.stop();
        fixWorker_.cancel();
        sweepWorker_.cancel();
    });
    connect(&session, &Session::traceChanged, this, &Advisor::refresh);
    connect(&session, &Session::momentChanged, this, &Advisor::onMomentChanged);
    connect(&session, &Session::sceneChanged, this, [this] {
        followFocus();
        if (settle_.isActive()) {
            schedule();
        }
    });
    refresh();
}

void Advisor::refresh() {
    oddities_.clear();
    storyOf_.reset();
    story_.reset();
    fixesFor_ = kNever;
    sweepPending_ = true;
    onMomentChanged();
    followFocus();
}

void Advisor::onMomentChanged() {
    const Moment& moment = session_.moment();
    diagnosis_ = diagnose(*moment.trace, moment.state, moment.windows);
    const bool needsFixes = diagnosis_.window && diagnosis_.health != Health::Healthy;
    if (const auto wanted = needsFixes ? std::optional(diagnosis_.window->end) : std::nullopt; wanted != fixesFor_) {
        fixesFor_ = wanted;
        fixWorker_.cancel();
        fixes_.clear();
        searching_ = fixesPending_ = needsFixes;
        schedule();
        Q_EMIT fixesChanged();
    }
    Q_EMIT diagnosisChanged();
}

void Advisor::followFocus() {
    const Scene& scene = session_.scene();
    const Moment& moment = session_.moment();
    std::optional<std::pair<RecordNumber, Step>> wanted;
    if (scene.selected.kind == Subject::Kind::Record) {
        wanted.emplace(scene.selected.index, moment.step());
    } else if (const Position position = moment.arriving();
               position != kNoPosition && moment.trace->passages[position].verdict == Verdict::Late) {
        wanted.emplace(moment.trace->recordAt(position), moment.step());
    }
    if (wanted == storyOf_) {
        return;
    }
    const bool isSameRecord = wanted && storyOf_ && wanted->first == storyOf_->first;
    storyOf_ = wanted;
    storyWorker_.cancel();
    if (!isSameRecord) {
        story_.reset();
    }
    if (wanted && moment.trace->records().size() <= kSmallRun) {
        story_ = tellRecord(*moment.trace, wanted->first, wanted->second, moment.time);
    } else if (wanted) {
        storyWorker_.start([this, at = scene.moment, record = wanted->first](const Worker::Ticket& ticket) {
            ticket.post([this, story = tellRecord(*at->trace, record, at->step(), at->time)] {
                story_ = story;
                Q_EMIT diagnosisChanged();
            });
        });
    }
    Q_EMIT diagnosisChanged();
}

void Advisor::schedule() {
    settle_.start(session_.trace()->records().size() <= kSmallRun ? 0 : kSettleMs);
}

void Advisor::startPending() {
    if (std::exchange(fixesPending_, false)) {
        searchFixes();
    }
    if (std::exchange(sweepPending_, false)) {
        sweep();
    }
}

void Advisor::searchFixes() {
    fixWorker_.start([this, trace = session_.trace(), diagnosis = diagnosis_](const Worker::Ticket& ticket) {
        const auto deliver = [&](const std::vector<Fix>& fixes, bool more) {
            ticket.post([this, fixes, more] {
                fixes_ = fixes;
                searching_ = more;
                Q_EMIT fixesChanged();
            });
        };
        const bool isSlow = trace->records().size() > kSmallRun;
        deliver(findFixes(*trace, diagnosis, &ticket.cancelled(),
                          [&](const std::vector<Fix>& sofar) {
                              if (isSlow) {
                                  deliver(sofar, true);
                              }
                          }),
                false);
    });
}

void Advisor::stopSearching() {
    fixWorker_.cancel();
    sweepWorker_.cancel();
    searching_ = fixesPending_ = false;
    Q_EMIT fixesChanged();
}

void Advisor::setDelaysWanted(bool wanted) {
    if (std::exchange(delaysWanted_, wanted) != wanted && wanted) {
        sweepPending_ = true;
        schedule();
    }
}

void Advisor::sweep() {
    sweepWorker_.start([this, trace = session_.trace(), withDelays = delaysWanted_](const Worker::Ticket& ticket) {
        ticket.post([this, found = findOddities(*trace)] {
            oddities_ = found;
            Q_EMIT diagnosisChanged();
        });
        const bool applies = trace->settings().hasEventTimeWindow();
        const auto deliver = [&](auto& member, const auto& points) {
            ticket.post([this, &member, points] {
                member = points;
                Q_EMIT sweepsChanged();
            });
        };
        std::vector<DelayPoint> delays;
        if (applies && withDelays) {
            sweepDelay(*trace, delaysToSweep(*trace), &ticket.cancelled(), [&](const DelayPoint& point) {
                delays.push_back(point);
                if (trace->records().size() > kSmallRun) {
                    deliver(delays_, delays);
                }
            });
        }
        deliver(delays_, delays);
        std::vector<ParallelismPoint> parallelisms;
        for (const std::int64_t stop :
             applies ? sliderStops(trace->scenario, Field::Parallelism) : std::vector<std::int64_t>()) {
            std::ranges::copy(
                sweepParallelism(*trace, static_cast<int>(stop), static_cast<int>(stop), &ticket.cancelled()),
                std::back_inserter(parallelisms));
        }
        deliver(parallelisms_, parallelisms);
    });
}

} // namespace tideline
