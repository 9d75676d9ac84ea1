#include "ui/import/import_dialog.h"

#include "ui/import/import_form.h"
#include "ui/import/preview_table.h"
#include "ui/widgets/form.h"
#include "ui/widgets/task.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDir>
#include <QScreen>
#include <QScrollArea>

namespace tideline {
namespace {

constexpr qsizetype kSmallBytes = qsizetype{256} << 10U; ///< Previewed within a frame or two.
constexpr std::size_t kRowsShown = 100;

} // namespace

ImportDialog::ImportDialog(Input input, Receiver receiver, QWidget* parent)
    : QDialog(parent), input_(std::move(input)), receiver_(std::move(receiver)),
      format_(wrappedLabel({}, TextStyle::Bold)),
      table_(new PreviewTable([this](int column, std::optional<Role> role) { chooseRole(column, role); })),
      form_(new ImportForm(
          input_.options, [this] { refresh(); }, [this](int column) { chooseRole(column, Role::Time); })),
      notes_(wrappedLabel({}, TextStyle::Small, "muted")), problem_(wrappedLabel({}, TextStyle::Body, "alarm")),
      skip_(new QCheckBox(Text::tr("Skip bad rows"))) {
    setObjectName("importDialog");
    setWindowTitle(Text::tr("Import data"));
    notes_->setObjectName("notes");
    notes_->setAlignment(Qt::AlignTop);
    problem_->setObjectName("problem");
    skip_->setObjectName("skipBadRows");
    skip_->setAccessibleName(skip_->text());
    skip_->setChecked(input_.options.skipBadRows);

    auto* side = new QWidget;
    QVBoxLayout* choices = column(side, {0, 0, 2, 0}, 12);
    choices->addWidget(form_);
    choices->addWidget(notes_, 1);
    form_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QScrollArea* sideArea = scrolled(side);
    sideArea->setFixedWidth(theme().px(310));
    QVBoxLayout* layout = column(this, {14, 12, 14, 12}, 10);
    QHBoxLayout* middle = row(nullptr, {}, 14);
    QHBoxLayout* last = row(nullptr, {}, 12);
    layout->addWidget(format_);
    layout->addLayout(middle, 1);
    layout->addLayout(last);
    middle->addWidget(table_, 1);
    middle->addWidget(sideArea);
    last->addWidget(problem_, 1);
    last->addWidget(skip_);
    import_ = addDialogButtons(this, last, "import", Text::tr("Import"));
    skip_->setVisible(skip_->isChecked());
    connect(skip_, &QCheckBox::toggled, this, &ImportDialog::refresh);
    resize(QSize(theme().px(1120), theme().px(580)).boundedTo(screen()->availableSize() * 0.94));
    format_->setText(input_.name());
    refresh();
}

// Once one role is chosen the others stay as shown, or the reader might give the freed column another.
void ImportDialog::chooseRole(int column, std::optional<Role> role) {
    for (const Role each : kRoles) {
        const std::optional<int> held = preview_.roles[each];
        std::optional<QString>& option = input_.options.columns[each];
        if (each == role) {
            option = QString::number(column + 1);
        } else if (held == column) {
            option = QString();
        } else if (held || (each != Role::Time && each != Role::Arrival && preview_.roles[Role::Time])) {
            option = each == Role::Arrival && input_.options.arrivalFromBroker ? option
                     : held                                                    ? QString::number(*held + 1)
                                                                               : QString();
        }
    }
    refresh();
}

void ImportDialog::refresh() {
    worker_.cancel();
    input_.options.skipBadRows = skip_->isChecked();
    try {
        form_->applyTo(input_);
    } catch (const Error& error) {
        showProblem({Problem::Other, error.message()});
        import_->setEnabled(false);
        return;
    }
    const QByteArray bytes = input_.bytes.value_or(QByteArray());
    if (bytes.size() <= kSmallBytes) {
        showPreview(previewImport(bytes, input_.options, kRowsShown));
        return;
    }
    worker_.start([this, bytes, options = input_.options](const Worker::Ticket& ticket) {
        try {
            ticket.post(
                [this, made = previewImport(bytes, options, kRowsShown, {&ticket.cancelled()})] { showPreview(made); });
        } catch (const std::bad_alloc&) {
            ticket.post([this] { showProblem({Problem::Other, outOfMemory().message()}); });
        }
    });
}

void ImportDialog::showPreview(const ImportPreview& preview) {
    preview_ = preview;
    format_->setText(preview.formatName.isEmpty() ? input_.name() : input_.name() + "  ·  " + preview.formatName);
    table_->showPreview(preview, input_.options.zone);
    form_->follow(preview);
    QStringList notes;
    if (preview.isKafkaDump && !input_.options.partitions) {
        notes += Text::tr("A dump cannot show an empty partition, and one may be why a window never fires. "
                          "Enter how many partitions the topic has.");
    }
    for (const QString& note : preview.notes) {
        notes += form_->reworded(note);
    }
    notes_->setText(notes.join("\n\n"));
    problem_->clear();
    import_->setEnabled(!preview.problem);
    if (preview.problem) {
        showProblem(*preview.problem);
    }
    isOpening_ = false;
}

QString ImportDialog::wordingOf(const ImportError& error) const {
    if (error.problem == Problem::NeedsEncoding) {
        return Text::tr("This is not %1 text. Choose its encoding: a file from Chinese Excel is GB18030.")
            .arg(input_.options.encoding.isEmpty() ? "UTF-8" : input_.options.encoding);
    }
    if (error.problem == Problem::NeedsDateOrder && !input_.options.dateOrder) {
        return Text::tr("These dates could be read in more than one order. Choose the date order.");
    }
    if (error.problem == Problem::NeedsDecimalMark && !input_.options.decimalMark) {
        return Text::tr("A number such as 1,234 could be read in two ways. Choose the decimal mark.");
    }
    if (error.problem == Problem::NeedsTime) {
        QStringList names;
        for (const int column : error.candidates) {
            names +=
                column < std::ssize(preview_.columns) ? columnLabel(preview_, column) : QString::number(column + 1);
        }
        return names.isEmpty()
                   ? Text::tr("Choose the column that holds the event time.")
                   : Text::tr("The event time could be any of: %1. Choose one.").arg(names.mid(0, 8).join(", "));
    }
    QString message = error.message();
    for (const QString& place : {QDir::toNativeSeparators(input_.path), input_.name()}) {
        if (const QString prefix = Error({}).in(place).message(); message.startsWith(prefix)) {
            message.remove(0, prefix.size());
        }
    }
    message = form_->reworded(message);
    return message.left(1).toUpper() + message.mid(1);
}

void ImportDialog::showProblem(const ImportError& error) {
    problem_->setText(wordingOf(error));
    form_->reveal(error.problem, isOpening_); // the dialog opens at its question
    if (error.problem == Problem::BadRow) {
        skip_->show();
    }
}

void ImportDialog::accept() {
    worker_.cancel();
    try {
        Reading reading;
        const auto read = [&](const TaskControl& control) { reading = readInput(input_, control); };
        if (runTask(this, Text::tr("Reading %1…").arg(input_.name()), read) && receiver_(input_, reading)) {
            QDialog::accept();
        }
    } catch (const ImportError& error) {
        showProblem(error);
    } catch (const Error& error) {
        showProblem({Problem::Other, error.message()});
    }
}

} // namespace tideline
