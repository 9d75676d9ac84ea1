#include "tests/support/fixtures.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/replies.h"
#include "ui/widgets/task.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTableWidget>

using namespace tideline;
using namespace tideline::test;

namespace {

void openData(Driver& driver, const QByteArray& bytes) {
    driver.window().documents().open(fileWith(driver.path("data.csv"), bytes));
    driver.settle();
}

void chooseRole(Driver& driver, int column, Role role) {
    auto* box = driver.find<QComboBox>("role" + QString::number(column));
    Q_EMIT box->activated(static_cast<int>(role) + 1); // the arrow keys would choose each role on the way
}

bool canImport(Driver& driver) {
    return driver.find("import")->isEnabled();
}

const Records& recordsOf(Driver& driver) {
    return *driver.session().scenario().records;
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void previewsTheRowsAndTakesAWindow() {
        Driver driver("book-orders");
        openData(driver, "user,time\n0007,1700000004\n0007,1700000064\n");
        QVERIFY(driver.find<QComboBox>("timeUnit")->currentText().contains("seconds"));
        driver.find<QLineEdit>("importZone")->setText("+08:00");
        QVERIFY(driver.find<QTableWidget>("preview")->item(1, 0)->text().startsWith("0007 · 2023-11-15 06:13:24"));
        driver.find<QLineEdit>("importSize")->setText("soon");
        QVERIFY(!canImport(driver));
        driver.find<QLineEdit>("importSize")->setText("1min");
        QVERIFY(driver.session().scenario() == namedScenario("book-orders"));
        driver.clickButton("import");
        QCOMPARE(recordsOf(driver).timestamps.back(), 1'700'000'064'000);
        QCOMPARE(driver.session().scenario().settings[Field::Size], 60'000);
        QCOMPARE(driver.session().step(), driver.session().trace()->lastStep());
        QVERIFY(driver.window().windowTitle().startsWith("data.csv"));
    }

    void asksWhichColumnIsTheTime() {
        Driver driver("book-orders");
        openData(driver, "key,sent,seen\na,1700000001000,1700000002000\n");
        QVERIFY(!canImport(driver));
        QVERIFY(driver.textIn("importDialog").contains("sent, seen"));
        QTest::keyClick(driver.find("timeColumn"), Qt::Key_Down);
        QVERIFY(canImport(driver));
        chooseRole(driver, 2, Role::Time);
        driver.clickButton("import");
        QVERIFY(recordsOf(driver)[0] == (Record{.timestamp = 1'700'000'002'000, .key = "a"}));
    }

    void opensAtItsQuestionWhateverTheFilesSize() {
        for (const int rows : {1, 20'000}) {
            Driver driver("book-orders");
            openData(driver, "key,sent,seen\n" + QByteArray("a,1700000001000,1700000002000\n").repeated(rows));
            QTRY_VERIFY(driver.textIn("importDialog").contains("sent, seen"));
            QCOMPARE(driver.find("importDialog")->focusWidget(), driver.find("timeColumn"));
        }
    }

    void asksForTheEncodingAndTheOrderOfDates() {
        Driver driver("book-orders");
        openData(driver, "key,time\n\xC0\xEE\xC0\xD7,03/04/2023 00:00:00\n");
        QVERIFY(!canImport(driver));
        QCOMPARE(driver.find<QComboBox>("encoding")->itemText(0), "GB18030");
        driver.choose("encoding", 0);
        QVERIFY(!canImport(driver));
        QVERIFY(!driver.textIn("importDialog").contains("--"));
        driver.choose("dateOrder", 1);
        driver.clickButton("import");
        QVERIFY(recordsOf(driver)[0] == (Record{.timestamp = 19'450 * 86'400'000LL, .key = "李雷"})); // 3 April
    }

    void aBadRowBeyondThePreviewIsSkippedOnlyOnRequest() {
        Driver driver("book-orders");
        openData(driver, "key,time\n" + QByteArray("a,1\n").repeated(80'000) + "b,soon\n");
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("role0") != nullptr, 60'000);
        driver.clickButton("import");
        QVERIFY(driver.textIn("importDialog").contains("soon"));
        QCOMPARE(recordsOf(driver).size(), 10U);
        driver.find<QCheckBox>("skipBadRows")->click();
        driver.clickButton("import");
        QCOMPARE(recordsOf(driver).size(), 80'000U);
        QCOMPARE(driver.message(), "Bad rows skipped: 1.");
    }

    void aDumpTakesItsPartitionCountAndTheBrokersOrder() {
        Driver driver("book-orders");
        openData(driver, "CreateTime:1700000009000\tPartition:0\tOffset:0\ta\thello\n"
                         "CreateTime:1700000002000\tPartition:1\tOffset:0\tb\thello\n");
        QVERIFY(driver.textIn("importDialog").contains("empty partition"));
        driver.find<QLineEdit>("partitionCount")->setText("1");
        QVERIFY(!canImport(driver));
        driver.find<QLineEdit>("partitionCount")->setText("3");
        driver.choose("arrivalOrder", 1);
        driver.clickButton("import");
        QCOMPARE(driver.session().scenario().topics().front().partitions(), 3);
        QCOMPARE(driver.session().trace()->recordAt(0), 1U);
    }

    void takesPastedTextAndDroppedFiles() {
        Driver driver("book-orders");
        QApplication::clipboard()->setText("a,1\nb,13\n");
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.clickButton("import");
        QCOMPARE(recordsOf(driver).timestamps, (std::vector<Millis>{1, 13}));
        QVERIFY(driver.window().isWindowModified()); // no file holds it

        const Replies replies({"destructive"});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(driver.path("book-orders.json"))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QApplication::sendEvent(&driver.window(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QTRY_COMPARE_WITH_TIMEOUT(recordsOf(driver).size(), 10U, 60'000);
    }

    void aLongTaskShowsProgressAndCanBeCancelled() {
        Driver driver("book-orders");
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            if (auto* progress = driver.find<QDialog>("progress")) {
                progress->findChild<QPushButton*>("cancel")->click();
            }
        });
        user.start(5);
        QVERIFY(!runTask(&driver.window(), "Waiting", [](const TaskControl& control) {
            while (!*control.cancel) {
                QThread::msleep(1);
            }
        }));
    }
};

QTEST_MAIN(ImportDialogTest)
#include "import_dialog_test.moc"
