#include "ui/import/preview_table.h"

#include "core/wording/field_names.h"
#include "core/wording/numbers.h"
#include "core/wording/time_format.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QHeaderView>

namespace tideline {
namespace {

constexpr int kMostColumns = 200;

QString readAs(const Record& record, const TimeFormat& time) {
    QStringList parts;
    if (record.key) {
        parts += keyLabel(*record.key);
    }
    parts += time.showsClockTimes() ? time.inFull(record.timestamp).section(" (", 0, 0)
                                    : Text::tr("%1 ms").arg(groupedNumber(record.timestamp));
    if (record.value) {
        parts += valueText(*record.value);
    }
    return parts.join("  ·  ");
}

QTableWidgetItem* cell(const QString& text, const QColor& ink, const QColor& paper) {
    auto* item = new QTableWidgetItem(text.simplified());
    item->setToolTip(plainToolTip(text));
    item->setForeground(ink);
    item->setBackground(paper);
    return item;
}

} // namespace

QString columnLabel(const ImportPreview& preview, int column) {
    const QString& name = preview.columns[column].name;
    if (preview.columns[column].isBrokerTime) {
        return Text::tr("%1 (broker)").arg(name);
    }
    return name.isEmpty() ? Text::tr("Column %1").arg(column + 1) : name.simplified();
}

PreviewTable::PreviewTable(std::function<void(int, std::optional<Role>)> choose) : choose_(std::move(choose)) {
    setObjectName("preview");
    setAccessibleName(Text::tr("The first rows"));
    setFont(theme().font(TextStyle::Small));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    verticalHeader()->setDefaultSectionSize(theme().px(24));
}

void PreviewTable::showRoles(const ImportPreview& preview) {
    for (int place = 1; place < columnCount(); ++place) {
        auto* box = static_cast<QComboBox*>(cellWidget(0, place));
        if (box == nullptr) {
            box = new QComboBox;
            box->addItem(Text::tr("not used"));
            for (const Role role : kRoles) {
                box->addItem(nameOf(role));
            }
            connect(box, &QComboBox::activated, this, [this, place](int index) {
                choose_(shown_[place - 1], index == 0 ? std::nullopt : std::optional(kRoles[index - 1]));
            });
            setCellWidget(0, place, box);
        }
        const int column = shown_[place - 1];
        const auto role = preview.columns[column].role;
        box->setObjectName("role" + QString::number(column));
        box->setAccessibleName(Text::tr("Role of %1").arg(columnLabel(preview, column)));
        box->setFont(theme().font(role ? TextStyle::SmallBold : TextStyle::Small));
        box->setCurrentIndex(role ? static_cast<int>(*role) + 1 : 0);
    }
}

void PreviewTable::showPreview(const ImportPreview& preview, const QString& zone) {
    const Theme& colours = theme();
    QStringList titles = {Text::tr("Read as")};
    shown_.clear();
    if (preview.columns.empty()) {
        setColumnCount(0);
        setRowCount(0);
        return;
    }
    for (int column = 0; column < std::ssize(preview.columns); ++column) {
        if (column < kMostColumns || preview.columns[column].role) {
            shown_.push_back(column);
            titles += columnLabel(preview, column);
        }
    }
    setColumnCount(static_cast<int>(titles.size()));
    setHorizontalHeaderLabels(titles);
    setRowCount(static_cast<int>(preview.rows.size()) + 1);
    showRoles(preview);

    Scenario sample;
    sample.records = preview.records;
    sample.view.zone = zone.isEmpty() ? std::nullopt : std::optional(zone.toStdString());
    const TimeFormat time(sample);
    QStringList lines = {Text::tr("Line")};
    for (const PreviewRow& row : preview.rows) {
        const auto place = static_cast<int>(lines.size());
        const bool isBad = !row.error.isEmpty();
        const QColor paper = isBad ? colours.lateTint : colours.paper;
        lines += QString::number(row.line);
        setItem(place, 0,
                row.record ? cell(readAs((*preview.records)[*row.record], time), colours.ink, colours.watermarkTint)
                           : cell(isBad ? "✕ " + row.error : QString(), colours.late, paper));
        for (int index = 0; index < std::ssize(shown_); ++index) {
            const bool isUsed = preview.columns[shown_[index]].role.has_value();
            setItem(place, index + 1,
                    cell(row.cells.value(shown_[index]), isUsed ? colours.ink : colours.muted, paper));
        }
    }
    setVerticalHeaderLabels(lines);
    setRowHeight(0, colours.px(30));
    resizeColumnsToContents();
    for (int place = 0; place < columnCount(); ++place) {
        setColumnWidth(place, std::clamp(columnWidth(place), colours.px(92), colours.px(place == 0 ? 300 : 190)));
    }
}

} // namespace tideline
