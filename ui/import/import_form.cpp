#include "ui/import/import_form.h"

#include "core/import/cells/cell_text.h"
#include "core/scenario/limits.h"
#include "core/wording/field_names.h"
#include "ui/import/preview_table.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QRegularExpression>

namespace tideline {
namespace {

/// A chooser's first entry leaves the choice to the reader, and the others are numbered like the enumeration.
template <typename Choice>
std::optional<Choice> chosen(const QComboBox* box) {
    return box->currentIndex() > 0 ? std::optional(static_cast<Choice>(box->currentIndex() - 1)) : std::nullopt;
}

template <typename Choice>
void choose(QComboBox* box, std::optional<Choice> choice) {
    box->setCurrentIndex(choice ? static_cast<int>(*choice) + 1 : 0);
}

} // namespace

ImportForm::ImportForm(const ImportOptions& options, const std::function<void()>& changed,
                       const std::function<void(int)>& chooseTime)
    : form_(new Form(this)) {
    const QString automatic = Text::tr("From the data");
    form_->addHeading(Text::tr("Reading"));
    encoding_ = form_->addChoice(
        "encoding", Text::tr("Encoding"),
        {"GB18030", "Big5", "Shift_JIS", "EUC-KR", "windows-1252", "windows-1251", "UTF-16LE", "UTF-16BE", "UTF-8"});
    time_ = form_->addChoice("timeColumn", Text::tr("Event time"), {});
    time_->setPlaceholderText(Text::tr("Choose a column"));
    connect(time_, &QComboBox::activated, this, [this, chooseTime] { chooseTime(time_->currentData().toInt()); });
    unit_ = form_->addChoice("timeUnit", Text::tr("Time unit"),
                             {automatic, nameOf(TimeUnit::Seconds), nameOf(TimeUnit::Milliseconds),
                              nameOf(TimeUnit::Microseconds), nameOf(TimeUnit::Nanoseconds)});
    order_ = form_->addChoice("dateOrder", Text::tr("Date order"),
                              {automatic, Text::tr("Day first"), Text::tr("Month first"), Text::tr("Year first")});
    zone_ = form_->addZoneBox("importZone");
    decimal_ = form_->addChoice("decimalMark", Text::tr("Decimal mark"),
                                {automatic, Text::tr("Point: 1.5"), Text::tr("Comma: 1,5")});
    partitions_ = form_->addBox("partitionCount", Text::tr("Partition count"));
    arrival_ = form_->addChoice("arrivalOrder", Text::tr("Arrival order"),
                                {Text::tr("As listed"), Text::tr("By the broker's time")});
    addJobChoices(changed);

    if (!options.encoding.isEmpty() && encoding_->findText(options.encoding) < 0) {
        encoding_->addItem(options.encoding);
    }
    encoding_->setCurrentText(options.encoding.isEmpty() ? "UTF-8" : options.encoding);
    choose(unit_, options.timeUnit);
    choose(order_, options.dateOrder);
    choose(decimal_, options.decimalMark);
    zone_->setText(options.zone);
    partitions_->setText(options.partitions ? QString::number(*options.partitions) : QString());
    arrival_->setCurrentIndex(options.arrivalFromBroker ? 1 : 0);
    showRow(order_, options.dateOrder.has_value());
    showRow(decimal_, options.decimalMark.has_value());
    for (QComboBox* box : {encoding_, unit_, order_, decimal_, arrival_}) {
        connect(box, &QComboBox::activated, this, changed);
    }
    for (QLineEdit* box : {zone_, partitions_, parallelism_, size_}) {
        connect(box, &QLineEdit::textChanged, this, changed);
    }
}

void ImportForm::addJobChoices(const std::function<void()>& changed) {
    QStringList kinds;
    for (std::int64_t kind = 0; kind <= specOf(Field::WindowKind).most; ++kind) {
        kinds += fieldValueText(Field::WindowKind, kind);
    }
    form_->addHeading(Text::tr("Your job"));
    parallelism_ = form_->addBox("importParallelism", fieldLabel(Field::Parallelism), "1");
    placement_ = form_->addChoice("importPlacement", fieldLabel(Field::Placement),
                                  {fieldValueText(Field::Placement, 0), fieldValueText(Field::Placement, 1)});
    connect(placement_, &QComboBox::activated, this, changed);
    kind_ = form_->addChoice("importWindow", Text::tr("Window"), kinds);
    size_ = form_->addBox("importSize", fieldLabel(Field::Size), Text::tr("To suit the data"));
    kind_->setCurrentIndex(static_cast<int>(WindowKind::Tumbling));
    connect(kind_, &QComboBox::activated, this, [this, changed](int index) {
        const auto kind = static_cast<WindowKind>(index);
        size_->setAccessibleName(fieldLabel(kind == WindowKind::Session ? Field::Gap : Field::Size));
        static_cast<QLabel*>(form_->labelForField(size_))->setText(size_->accessibleName());
        showRow(size_, kind != WindowKind::None);
        changed();
    });
}

void ImportForm::showRow(QWidget* control, bool shown) {
    form_->setRowVisible(control, shown);
}

void ImportForm::applyTo(Input& input) const {
    ImportOptions& options = input.options;
    options.encoding = encoding_->currentText() == u"UTF-8" ? QString() : encoding_->currentText();
    options.timeUnit = chosen<TimeUnit>(unit_);
    options.dateOrder = chosen<DateOrder>(order_);
    options.decimalMark = chosen<DecimalMark>(decimal_);
    options.arrivalFromBroker = arrival_->currentIndex() == 1;
    options.zone = zoneIn(zone_);
    options.partitions =
        isBlank(partitions_) ? std::nullopt : std::optional<int>(countIn(partitions_, 1, limits::kPartitions));

    const auto kind = static_cast<WindowKind>(kind_->currentIndex());
    options.suggestWindow = kind == WindowKind::Tumbling || kind == WindowKind::Sliding;
    input.settings.clear();
    if (!isBlank(parallelism_)) {
        input.settings.emplace_back(Field::Parallelism, countIn(parallelism_, 1, limits::kParallelism));
    }
    if (placement_->currentIndex() > 0) {
        input.settings.emplace_back(Field::Placement, placement_->currentIndex());
    }
    if (kind != WindowKind::None && !isBlank(size_)) {
        input.settings.emplace_back(kind == WindowKind::Session ? Field::Gap : Field::Size, durationIn(size_, 1));
    }
    input.settings.emplace_back(Field::WindowKind, kind_->currentIndex());
}

void ImportForm::follow(const ImportPreview& preview) {
    // The candidates head the list, and stay there once one is chosen, so that it does not shift under the arrow keys.
    if (preview.problem && !preview.problem->candidates.empty()) {
        timeCandidates_ = preview.problem->candidates;
    }
    time_->clear();
    for (const bool candidates : {true, false}) {
        for (int column = 0; column < std::ssize(preview.columns); ++column) {
            if ((std::ranges::count(timeCandidates_, column) > 0) == candidates) {
                time_->addItem(columnLabel(preview, column), column);
            }
        }
    }
    showRow(time_, !preview.columns.empty());
    time_->setCurrentIndex(time_->findData(preview.roles[Role::Time].value_or(-1)));
    const bool isUnitFound = preview.timeUnit && unit_->currentIndex() == 0;
    unit_->setItemText(0,
                       isUnitFound ? Text::tr("Found: %1").arg(nameOf(*preview.timeUnit)) : Text::tr("From the data"));
    showRow(unit_, preview.timeUnit || unit_->currentIndex() > 0);
    showRow(partitions_, preview.isKafkaDump || preview.roles[Role::Partition] || !isBlank(partitions_));
    showRow(arrival_, preview.hasBrokerTime || arrival_->currentIndex() > 0);
    partitions_->setPlaceholderText(preview.partitionsSeen > 0 ? Text::tr("At least %1").arg(preview.partitionsSeen)
                                                               : QString());
}

void ImportForm::reveal(Problem problem, bool withFocus) {
    QComboBox* control = problem == Problem::NeedsTime          ? time_
                         : problem == Problem::NeedsTimeUnit    ? unit_
                         : problem == Problem::NeedsDateOrder   ? order_
                         : problem == Problem::NeedsDecimalMark ? decimal_
                                                                : encoding_;
    showRow(control, control != time_ || time_->count() > 0);
    if (withFocus && (control != encoding_ || problem == Problem::NeedsEncoding)) {
        control->setFocus();
    }
}

QString ImportForm::reworded(QString message) const {
    const auto rename = [&](const QString& option, const QString& name) {
        message.replace(QRegularExpression("(?<![“\"\\w-])--" + option + "(?![\\w-])"), inQuotes(name.toStdString()));
    };
    rename("encoding", encoding_->accessibleName());
    rename("time-unit", unit_->accessibleName());
    rename("date-order", order_->accessibleName());
    rename("zone", zone_->accessibleName());
    rename("decimal", decimal_->accessibleName());
    rename("partitions", partitions_->accessibleName());
    rename("broker-order", arrival_->accessibleName());
    for (const Role role : kRoles) {
        rename(optionOf(role), nameOf(role));
    }
    return message;
}

} // namespace tideline
