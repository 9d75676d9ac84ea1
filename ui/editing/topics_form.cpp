#include "core/base/error.h"
#include "core/editing/topic_edits.h"
#include "core/scenario/limits.h"
#include "core/wording/field_names.h"
#include "core/wording/numbers.h"
#include "ui/editing/editing.h"
#include "ui/session/edits.h"
#include "ui/widgets/form.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>

namespace tideline {
namespace {

/// Keeps the chosen place where it can.
void refill(QComboBox* box, const QStringList& items) {
    const int chosen = box->currentIndex();
    box->clear();
    box->addItems(items);
    box->setCurrentIndex(std::min(std::max(chosen, 0), box->count() - 1));
}

/// One topic and one of its pauses at a time, so that it fits the panel however many there are.
class TopicsForm : public QWidget {
public:
    explicit TopicsForm(Session& session) : session_(session), form_(new Form(this)) {
        addTopicRows();
        addPauseRows();
        connect(&session, &Session::scenarioChanged, this, &TopicsForm::follow);
        follow();
    }

private:
    using Change = std::function<Scenario(const Scenario&)>;

    std::size_t topic() const { return std::max(topics_->currentIndex(), 0); }

    bool edit(const Change& change) {
        const bool isDone = applyEdit(session_, Text::tr("changing the topics"), change);
        follow();
        return isDone;
    }

    void addLink(QBoxLayout* line, const char* name, const QString& text, const std::function<void()>& trigger) {
        QPushButton* link = button(text, "link");
        link->setObjectName(name);
        link->setFont(theme().font(TextStyle::Small));
        connect(link, &QPushButton::clicked, this, trigger);
        line->addWidget(link, 0, line->count() == 0 ? Qt::AlignLeft : Qt::AlignRight);
    }

    QBoxLayout* addLine() {
        QHBoxLayout* line = row(nullptr, {0, 0, 0, 3}, 6);
        form_->addRow(line);
        return line;
    }

    void addTopicRows() {
        topics_ = form_->addChoice("topic", Text::tr("Topic"), {});
        name_ = form_->addBox("topicName", Text::tr("Name"));
        count_ = form_->addBox("topicPartitions", Text::tr("Partitions", "how many"));
        role_ = form_->addChoice(
            "topicRole", Text::tr("Role"),
            {roleLabel(TopicRole::Windowed), roleLabel(TopicRole::Filtered), roleLabel(TopicRole::Separate)});
        connect(topics_, &QComboBox::activated, this, &TopicsForm::follow);
        onEntered(name_, [this] {
            edit([this](const Scenario& old) {
                return withTopicRenamed(old, topic(), name_->text().trimmed().toStdString());
            });
        });
        onEntered(count_, [this] { edit([this](const Scenario& old) { return resized(old); }); });
        connect(role_, &QComboBox::activated, this, [this](int index) {
            edit([&](Scenario scenario) {
                scenario.editTopics()[topic()].statedRole = static_cast<TopicRole>(index);
                return scenario;
            });
        });
        QBoxLayout* line = addLine();
        addLink(line, "addTopic", Text::tr("Add topic"), [this] {
            if (edit(withNewTopic)) {
                topics_->setCurrentIndex(topics_->count() - 1);
                follow();
            }
        });
        addLink(line, "removeTopic", Text::tr("Remove topic"),
                [this] { edit([this](const Scenario& old) { return removed(old); }); });
        addLink(addLine(), "dealRecords", Text::tr("Deal its records in turn"),
                [this] { edit([this](const Scenario& old) { return withTopicDealt(old, topic()); }); });
    }

    void addPauseRows() {
        pauses_ = form_->addChoice("pause", Text::tr("Pause", "noun"), {});
        partition_ = form_->addBox("pausePartition", Text::tr("Partition"));
        from_ = form_->addBox("pauseFrom", Text::tr("Starts"));
        until_ = form_->addBox("pauseUntil", Text::tr("Ends"), Text::tr("never"));
        connect(pauses_, &QComboBox::activated, this, &TopicsForm::follow);
        for (QLineEdit* box : {partition_, from_, until_}) {
            box->setToolTip(Text::tr("The partition's records are held between these two times on the clock."));
            onEntered(box, [this, box] { edit([&](const Scenario& old) { return withPauseAsTyped(old, box); }); });
        }
        QBoxLayout* line = addLine();
        addLink(line, "addPause", Text::tr("Add pause"), [this] {
            const Millis now = session_.moment().state.at.clock;
            if (edit([&](const Scenario& old) { return withNewPause(old, topic(), now); })) {
                pauses_->setCurrentIndex(pauses_->count() - 1);
                follow();
                scrolledTo(this);
            }
        });
        addLink(line, "removePause", Text::tr("Remove pause"), [this] {
            edit([this](Scenario scenario) {
                scenario.pauses.erase(scenario.pauses.begin() + ownPauses_[pauses_->currentIndex()]);
                return scenario;
            });
        });
    }

    Scenario withPauseAsTyped(Scenario scenario, const QLineEdit* changed) const {
        Pause& pause = scenario.pauses[ownPauses_[pauses_->currentIndex()]];
        pause.partition = static_cast<int>(countIn(partition_, 0, scenario.topics()[topic()].partitions() - 1));
        const Millis from = durationIn(from_, 0);
        if (changed == from_ && pause.until && from >= *pause.until) {
            pause.until = std::min(from + *pause.until - pause.from, limits::kDuration); // it keeps its length
        } else {
            pause.until = isBlank(until_) ? std::nullopt : std::optional(durationIn(until_, from + 1));
        }
        pause.from = from;
        return scenario;
    }

    /// Nothing if the user would rather keep things as they are.
    std::optional<Eviction> askAbout(Tenants tenants, const QString& question, const QString& move) {
        if (tenants.records == 0 && tenants.pauses == 0) {
            return Eviction::Move;
        }
        QStringList details;
        if (tenants.records > 0) {
            details += Text::tr("Records there: %1.").arg(groupedNumber(tenants.records));
        }
        if (tenants.pauses > 0) {
            details += Text::tr("Pauses that will be removed: %1.").arg(groupedNumber(tenants.pauses));
        }
        const Answer answer =
            ask(window(), question, details.join(u'\n'), tenants.records > 0 ? move : Text::tr("Remove"),
                tenants.records > 0 ? Text::tr("Delete records") : QString());
        return answer == Answer::Neither ? std::nullopt
                                         : std::optional(answer == Answer::Safe ? Eviction::Move : Eviction::Delete);
    }

    Scenario resized(const Scenario& scenario) {
        const auto count = static_cast<int>(countIn(count_, 1, limits::kPartitions));
        const auto eviction = askAbout(tenantsOf(scenario, topic(), count),
                                       Text::tr("The partitions from %1 on are in use. Remove them?").arg(count),
                                       Text::tr("Move records to the others"));
        return eviction ? withPartitionCount(scenario, topic(), count, *eviction) : scenario;
    }

    Scenario removed(const Scenario& scenario) {
        const auto nameAt = [&](std::size_t place) { return keyLabel(scenario.topics()[place].name); };
        const auto eviction = askAbout(tenantsOf(scenario, topic(), 0),
                                       Text::tr("The topic %1 is in use. Remove it?").arg(nameAt(topic())),
                                       Text::tr("Move records to %1").arg(nameAt(topic() == 0 ? 1 : 0)));
        return eviction ? withoutTopic(scenario, topic(), *eviction) : scenario;
    }

    void follow() {
        const Scenario& scenario = session_.scenario();
        if (!std::ranges::equal(listed_, scenario.topics())) {
            listed_.assign(scenario.topics().begin(), scenario.topics().end());
            QStringList names;
            for (const Topic& each : listed_) {
                names += fromUtf8(each.name);
            }
            refill(topics_, names);
        }
        const Topic& own = listed_[topic()];
        showText(name_, fromUtf8(own.name));
        showText(count_, QString::number(own.partitions()));
        role_->setCurrentIndex(static_cast<int>(own.role()));
        form_->setRowVisible(topics_, listed_.size() > 1);
        findChild<QWidget*>("removeTopic")->setVisible(listed_.size() > 1);
        findChild<QWidget*>("dealRecords")->setVisible(own.partitions() > 1 && !scenario.records->partitions.empty());
        followPauses(own);
    }

    void followPauses(const Topic& own) {
        const std::vector<Pause>& all = session_.scenario().pauses;
        QStringList names;
        ownPauses_.clear();
        for (int place = 0; place < std::ssize(all); ++place) {
            if (all[place].topic == own.name) {
                ownPauses_.push_back(place);
            }
        }
        while (names.size() < std::ssize(ownPauses_)) {
            names += Text::tr("%1 of %2").arg(names.size() + 1).arg(ownPauses_.size());
        }
        refill(pauses_, names);
        for (QWidget* control : std::initializer_list<QWidget*>{pauses_, partition_, from_, until_}) {
            form_->setRowVisible(control, !names.isEmpty());
        }
        findChild<QWidget*>("removePause")->setVisible(!names.isEmpty());
        if (!names.isEmpty()) {
            const Pause& pause = all[ownPauses_[pauses_->currentIndex()]];
            showText(partition_, QString::number(pause.partition));
            showText(from_, durationText(pause.from));
            showText(until_, pause.until ? durationText(*pause.until) : QString());
        }
    }

    Session& session_;
    Form* form_;
    std::vector<Topic> listed_;
    std::vector<int> ownPauses_; ///< Their places among the scenario's.
    QComboBox* topics_ = nullptr;
    QLineEdit* name_ = nullptr;
    QLineEdit* count_ = nullptr;
    QComboBox* role_ = nullptr;
    QComboBox* pauses_ = nullptr;
    QLineEdit* partition_ = nullptr;
    QLineEdit* from_ = nullptr;
    QLineEdit* until_ = nullptr;
};

} // namespace

QWidget* makeTopicsForm(Session& session) {
    return scrolledTo(new TopicsForm(session));
}

} // namespace tideline
