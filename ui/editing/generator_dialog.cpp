#include "ui/editing/generator_dialog.h"

#include "core/editing/typed_values.h"
#include "core/files/validation.h"
#include "core/generator/stream.h"
#include "core/wording/numbers.h"
#include "ui/session/edits.h"
#include "ui/widgets/form.h"
#include "ui/widgets/task.h"
#include "ui/widgets/widgets.h"

#include <QDialog>
#include <QSettings>

namespace tideline {
namespace {

class GeneratorDialog : public QDialog {
public:
    GeneratorDialog(Session& session, QWidget* window)
        : QDialog(window), session_(session), problem_(wrappedLabel({}, TextStyle::Body, "alarm")) {
        setObjectName("generator");
        setWindowTitle(Text::tr("Generate records"));
        problem_->setObjectName("problem");
        QVBoxLayout* layout = column(this, {16, 12, 16, 12}, 10);
        QHBoxLayout* forms = row(nullptr, {}, 26);
        QHBoxLayout* last = row(nullptr, {}, 12);
        layout->addWidget(
            wrappedLabel(Text::tr("They replace the scenario's records. The same choices always give the same stream."),
                         TextStyle::Small, "muted"));
        layout->addLayout(forms, 1);
        layout->addLayout(last);
        forms->addWidget(makeStreamForm(), 1, Qt::AlignTop);
        forms->addWidget(makePartitionsForm(), 1, Qt::AlignTop);
        last->addWidget(problem_, 1);
        problem_->setMinimumHeight(2 * problem_->fontMetrics().lineSpacing());
        addDialogButtons(this, last, "makeStream", Text::tr("Generate"));
        const QVariantMap remembered = QSettings().value("generator").toMap();
        for (QLineEdit* each : findChildren<QLineEdit*>()) {
            each->setText(remembered.value(each->objectName()).toString());
        }
        resize(theme().px(680), sizeHint().height());
    }

    void accept() override {
        try {
            const StreamSpec spec = typedSpec();
            SharedTrace trace;
            const auto make = [&, scenario = session_.scenario()](const TaskControl& control) {
                trace = simulateChecked(withStream(scenario, spec), {control.cancel});
            };
            if (runTask(this, Text::tr("Generating records…"), make)) {

                session_.editTo(trace, Text::tr("generating records"));
                session_.fitAxes();
                remember();
                QDialog::accept();
            }
        } catch (const Error& error) {
            problem_->setText(reworded(error.message()));
        }
    }

private:
    // A box is named like its field in a file, and while empty shows the default.
    QWidget* makeStreamForm() {
        const StreamSpec usual;
        auto* widget = new QWidget;
        auto* form = new Form(widget);
        form->addHeading(Text::tr("Stream"));
        form->addBox("records", Text::tr("Number of records"), groupedNumber(usual.records));
        form->addBox("rate_per_s", Text::tr("Records a second"), valueText(usual.ratePerSecond));
        form->addBox("start_ms", Text::tr("First timestamp"), groupedNumber(usual.start));
        form->addBox("disorder_ms", Text::tr("Out of order by up to"), durationText(usual.disorder));
        form->addBox("disorder_percent", Text::tr("Share out of order (%)"), groupedNumber(usual.disorderPercent));
        form->addBox("seed", Text::tr("Seed"), groupedNumber(usual.seed));
        form->addHeading(Text::tr("Keys and values"));
        form->addBox("keys", Text::tr("Number of keys"), groupedNumber(usual.keys));
        form->addBox("key_prefix", Text::tr("Key prefix"), fromUtf8(usual.keyPrefix));
        form->addBox("min_value", Text::tr("Least value"), groupedNumber(usual.leastValue));
        form->addBox("max_value", Text::tr("Greatest value"), groupedNumber(usual.mostValue));
        return widget;
    }

    QWidget* makePartitionsForm() {
        auto* widget = new QWidget;
        auto* form = new Form(widget);
        form->addHeading(Text::tr("Topics"));
        form->addBox("topics", Text::tr("Number of topics"), Text::tr("as now"));
        form->addBox("partitions", Text::tr("Partitions in each"), Text::tr("as now"));
        form->addHeading(Text::tr("A slow partition"));
        form->addBox("slow", Text::tr("Which"), Text::tr("none"));
        form->addBox("lag_ms", Text::tr("Behind by"), durationText(kUsualLag));
        form->addHeading(Text::tr("A silent partition"));
        form->addBox("silent", Text::tr("Which"), Text::tr("none"));
        form->addBox("from_ms", Text::tr("Starts"), durationText(0));
        form->addBox("until_ms", Text::tr("Ends"), Text::tr("never"));
        form->addRow(wrappedLabel(Text::tr("Give a partition of the first topic as 2, any other as topic-1-2, or a "
                                           "whole topic by its name. Separate several with commas."),
                                  TextStyle::Small, "muted"));
        return widget;
    }

    QLineEdit* box(const QString& name) const { return findChild<QLineEdit*>(name); }

    Millis durationOr(const char* name, Millis usual) const {
        return isBlank(box(name)) ? usual : durationIn(box(name), 0);
    }

    std::vector<PartitionChoice> placesIn(const char* name, const StreamSpec& spec) const {
        std::vector<std::string> topics;
        topics.reserve(spec.topics);
        for (std::int64_t number = 0; number < spec.topics; ++number) {
            topics.push_back(generatedTopicName(number));
        }
        if (topics.empty()) {
            std::ranges::transform(session_.scenario().topics(), std::back_inserter(topics), &Topic::name);
        }
        std::vector<PartitionChoice> places;
        for (const QString& part : box(name)->text().replace(u'，', u',').split(u',', Qt::SkipEmptyParts)) {
            const QString text = part.trimmed();
            bool isNumbered = false;
            const int number = text.section(u'-', -1).toInt(&isNumbered);
            if (!isNumbered || std::ranges::count(topics, text.toStdString()) > 0) {
                places.push_back({text.toStdString()});
            } else {
                places.push_back(
                    {text.contains(u'-') ? text.section(u'-', 0, -2).toStdString() : topics.front(), number});
            }
        }
        return places;
    }

    StreamSpec typedSpec() const {
        StreamSpec spec;
        for (const StreamField& field : streamFields()) {
            if (const QLineEdit* own = box(field.name); !isBlank(own)) {
                spec.*field.member = field.member == &StreamSpec::disorder ? durationIn(own, 0)
                                     : field.member == &StreamSpec::start  ? startIn(own)
                                                                           : countIn(own, field.least, field.most);
            }
        }
        if (spec.topics == 0 && !isBlank(box("partitions"))) {
            spec.topics = std::ssize(session_.scenario().topics());
        } else if (isBlank(box("partitions"))) {
            spec.partitions = spec.topics > 0 ? session_.scenario().topics().front().partitions() : 1;
        }
        if (const QLineEdit* rate = box("rate_per_s"); !isBlank(rate)) {
            spec.ratePerSecond = typedNumber(rate->accessibleName(), rate->text());
        }
        if (!isBlank(box("key_prefix"))) {
            spec.keyPrefix = box("key_prefix")->text().toStdString();
        }
        for (const PartitionChoice& place : placesIn("slow", spec)) {
            spec.slow.push_back({place, durationOr("lag_ms", kUsualLag)});
        }
        for (const PartitionChoice& place : placesIn("silent", spec)) {
            const Millis from = durationOr("from_ms", 0);
            const QLineEdit* until = box("until_ms");
            spec.silent.push_back(
                {place, from, isBlank(until) ? std::nullopt : std::optional(durationIn(until, from + 1))});
        }
        return spec;
    }

    Millis startIn(const QLineEdit* start) const {
        Scenario empty;
        empty.view.zone = session_.scenario().view.zone;
        return typedTime(start->accessibleName(), start->text(), empty);
    }

    /// Errors name a field as a file would.
    QString reworded(QString message) const {
        for (const QLineEdit* each : findChildren<QLineEdit*>()) {
            if (const QString path = "generate." + each->objectName(); message.startsWith(path)) {
                const qsizetype end = std::max(message.indexOf(Error({}).in({}).message()), path.size());
                const QString label = path.endsWith(u"slow")     ? Text::tr("A slow partition")
                                      : path.endsWith(u"silent") ? Text::tr("A silent partition")
                                                                 : each->accessibleName();
                return message.replace(0, end, label);
            }
        }
        return message;
    }

    void remember() const {
        QVariantMap typed;
        for (const QLineEdit* each : findChildren<QLineEdit*>()) {
            typed[each->objectName()] = each->text();
        }
        QSettings().setValue("generator", typed);
    }

    static constexpr Millis kUsualLag = 5000;

    Session& session_;
    QLabel* problem_;
};

} // namespace

void openGeneratorDialog(Session& session, QWidget* window) {
    auto* dialog = new GeneratorDialog(session, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace tideline
