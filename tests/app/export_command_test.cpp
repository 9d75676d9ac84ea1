#include "core/base/files.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>
#include <QtEndian>

using namespace tideline;
using namespace tideline::test;

namespace {

constexpr auto kLesson = "lesson:slowest-subtask";

QString outputOf(const QString& tool, const QStringList& arguments) {
    QProcess process;
    process.start(tool, arguments);
    process.waitForFinished(120'000);
    return QString::fromUtf8(process.readAllStandardOutput());
}

bool isInstalled(const QString& tool) {
    return !QStandardPaths::findExecutable(tool).isEmpty();
}

/// The lines of text in an SVG file; none if it is not well formed.
QStringList textsOf(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts += reader.readElementText();
        }
    }
    return reader.hasError() ? QStringList() : texts;
}

QString withoutSpaces(const QString& text) {
    return text.simplified().remove(u' ');
}

} // namespace

class ExportCommandTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }
    QStringList files() const {
        return QDir(folder_->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    ProgramResult run(const QString& file, const QString& options) const {
        return runProgram(QStringList{"export", file} + options.split(u' ', Qt::SkipEmptyParts), {}, folder_->path());
    }
    void put(const QString& name, const QByteArray& bytes) const {
        writeFile(path(name), [&](QIODevice& file) { writeAll(file, bytes); });
    }
    void putScenario(const QString& text) const {
        const QJsonObject scenario{{"format", 1},
                                   {"title", text},
                                   {"window", QJsonObject{{"kind", "tumbling"}, {"size_ms", 10}}},
                                   {"records", QJsonArray{QJsonObject{{"key", text}, {"timestamp", 3}}}}};
        put("in.json", QJsonDocument(scenario).toJson());
    }

    /// Opens out.html in Chromium in a frame this wide, and returns what `script` returns for its `page`.
    QJsonArray inBrowser(int width, const QString& script) const {
        const QString harness =
            R"(<meta charset="utf-8"><iframe style="border:0" width="%1" height="700" srcdoc="%2"></iframe>
            <script>onload = () => {
                const page = frames[0].document;
                const press = key => page.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
                const seen = selector => [...page.querySelectorAll(selector)].filter(each => each.checkVisibility());
                const count = () => page.getElementById("count").textContent;
                document.body.textContent = "RESULT:" + encodeURIComponent(JSON.stringify((() => { %3 })())) + ":";
            };</script>)";
        put("harness.html",
            harness.arg(QString::number(width), QString::fromUtf8(readFile(path("out.html"))).toHtmlEscaped(), script)
                .toUtf8());
        QStringList flags = {"--headless",
                             "--disable-gpu",
                             "--disable-quic",
                             "--no-first-run",
                             "--disable-sync",
                             "--disable-background-networking",
                             "--disable-component-update",
                             "--dump-dom",
                             "--user-data-dir=" + path("profile"),
                             path("harness.html")};
        if (QFileInfo(path("harness.html")).ownerId() == 0) { // it will not start as root otherwise
            flags.prepend("--no-sandbox");
        }
        const QString result = outputOf("chromium", flags).section("RESULT:", 1).section(u':', 0, 0);
        return QJsonDocument::fromJson(QByteArray::fromPercentEncoding(result.toUtf8())).array();
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void pngHasItsSize_data() {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(1, 1), QSize(320, 200), QSize(10'000, 3), QSize(300, 2000)}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
        }
    }
    void pngHasItsSize() {
        QFETCH(const QSize, size);
        QCOMPARE(run(kLesson, QString("-o out.PNG --size ") + QTest::currentDataTag()).status, 0);
        const QByteArray png = readFile(path("out.PNG"));
        QCOMPARE(QSize(qFromBigEndian<int>(png.data() + 16), qFromBigEndian<int>(png.data() + 20)), size);
    }

    void refusesAndWritesNothing_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("--step 1") << 2 << "-o";
        QTest::newRow("-o out.bmp") << 2 << ".png, .svg";
        QTest::newRow("-o out.png --size 0x5") << 2 << "--size";
        QTest::newRow("-o out.png --size 10001x5") << 1 << "10,000";
        QTest::newRow("-o out.svg --size 99999999999999999999x5") << 1 << "10,000";
        QTest::newRow("-o out.gif --size 4097x5") << 1 << "4,096";
        QTest::newRow("-o out.png --steps 5-2") << 2 << "--steps";
        QTest::newRow("-o out.png --steps 0-9999") << 1 << "the last is";
        QTest::newRow("-o out.png --steps 1-2 --step 1") << 2 << "--step does not go with --steps";
        QTest::newRow("-o out.png --handout") << 2 << "--handout does not go with .png";
        QTest::newRow("-o out.png --compare parallelism") << 2 << "FIELD=VALUE";
        QTest::newRow("-o out.png --compare parallelism=0") << 1 << "--compare";
        QTest::newRow("-o missing/out.gif") << 1 << "cannot be written";
        QTest::newRow("-o missing/out.png --steps 1-2") << 1 << "cannot be written";
    }
    void refusesAndWritesNothing() {
        QFETCH(const QString, message);
        const ProgramResult result = run(kLesson, QTest::currentDataTag());
        QTEST(result.status, "status");
        QVERIFY2(result.err.contains(message), qPrintable(result.err));
        QCOMPARE(files(), QStringList());
    }

    void numbersPicturesByStepAllOrNothing() {
        put("out-09.svg", "old");
        QVERIFY(QDir().mkdir(path("out-11.svg")));
        QCOMPARE(run(kLesson, "-o out.svg --steps 9-11").status, 1);
        QCOMPARE(files(), QStringList({"out-09.svg", "out-11.svg"}));
        QCOMPARE(readFile(path("out-09.svg")), "old");

        QCOMPARE(run(kLesson, "-o out.svg --steps 8-10").status, 0);
        QCOMPARE(files(), QStringList({"out-08.svg", "out-09.svg", "out-10.svg", "out-11.svg"}));
        QCOMPARE(textsOf(readFile(path("out-09.svg"))).filter("Step 9 ").size(), 1);
    }

    void comparisonKeepsBothRunsAndEverySetting_data() {
        QTest::addColumn<QString>("size");
        QTest::newRow("wide") << "4000x90";
        QTest::newRow("tall") << "90x4000";
        QTest::newRow("tiny") << "16x9";
    }
    void comparisonKeepsBothRunsAndEverySetting() {
        QFETCH(const QString, size);
        QCOMPARE(run(kLesson, "-o out.svg --set watermarks.idle_timeout_ms=7s --set rebalance=after-source --set "
                              "source.input_ends=true --set window.offset_ms=3 --set window.allowed_lateness_ms=41 "
                              "--compare watermarks.delay_ms=5 --compare parallelism=2 --size " +
                                  size)
                     .status,
                 0);
        const QString text = textsOf(readFile(path("out.svg"))).join(u'\n');
        for (const char* part : {"Run A", "Run B", "Delay: 5 ms", "Parallelism: 2", "Parallelism: 3", "7 s", "41 ms",
                                 "orders: 3 partitions", "in order"}) {
            QVERIFY2(text.contains(part), part);
        }
    }

    void usersTextStaysText_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("markup") << "<b>&\"\\";
        QTest::newRow("script") << "</script><i>";
        QTest::newRow("placeholders") << "{{title}}%1%2";
        QTest::newRow("Chinese") << "水位线文件一行";
        QTest::newRow("ligatures") << "office 2024";
    }
    void usersTextStaysText() {
        QFETCH(const QString, text);
        putScenario(text);
        for (const char* options : {"-o out.svg --step 1", "-o out.pdf --step 1", "-o out.html"}) {
            QCOMPARE(run("in.json", options).status, 0);
        }
        QVERIFY(textsOf(readFile(path("out.svg"))).filter(text).size() >= 2); // the title and the caption
        QVERIFY(QString::fromUtf8(readFile(path("out.html"))).contains("<h1>" + text.toHtmlEscaped() + "</h1>"));
        if (!isInstalled("pdftotext")) {
            QSKIP("Reading the PDF needs poppler-utils.");
        }
        const QString copied = outputOf("pdftotext", {path("out.pdf"), "-"});
        QVERIFY2(copied.count(text) >= 2, qPrintable(copied));
    }

    void controlCharactersLeaveSvgWellFormed() {
        putScenario("a\x01z");
        QCOMPARE(run("in.json", "-o out.svg").status, 0);
        QVERIFY(!textsOf(readFile(path("out.svg"))).isEmpty());
    }

    void vectorFilesHoldNoBitmaps() {
        for (const QString view : {"timeline", "pipeline", "history"}) {
            QCOMPARE(run("lesson:production", "-o out.svg --view " + view).status, 0);
            QCOMPARE(run("lesson:production", "-o out.pdf --view " + view).status, 0);
            QVERIFY(textsOf(readFile(path("out.svg"))).size() > 10);
            QVERIFY(!readFile(path("out.svg")).contains("<image"));
            QVERIFY(readFile(path("out.pdf")).contains("/ToUnicode"));
            QVERIFY(!readFile(path("out.pdf")).contains("/Subtype /Image"));
        }
    }

    void handoutHasQuestionsFirstAndAnswersLast() {
        putScenario("no lesson");
        QVERIFY(run("in.json", "-o out.pdf --handout").err.contains("no lesson"));
        QCOMPARE(files(), QStringList{"in.json"});
        QCOMPARE(run(kLesson, "-o out.pdf --handout --lang zh").status, 0);
        if (!isInstalled("pdftotext")) {
            QSKIP("Reading the PDF needs poppler-utils.");
        }
        QVERIFY(outputOf("pdfinfo", {path("out.pdf")}).contains("(A4)"));
        const QString text = outputOf("pdftotext", {path("out.pdf"), "-"});
        const QString questions = withoutSpaces(text.section("\f答案", 0, 0));
        const QString answers = withoutSpaces(text.section("\f答案", 1));
        const QStringList script = QString::fromUtf8(runProgram({"lessons", kLesson, "--lang", "zh"}).out).split(u'\n');
        const QStringList told = script.filter(QRegularExpression("^(问题|答案)："));
        QVERIFY(told.size() >= 4);
        for (const QString& line : told) {
            const QString words = withoutSpaces(line.mid(3));
            QVERIFY2(answers.contains(words), qPrintable(words));
            QCOMPARE(questions.contains(words), line.startsWith("问题"));
        }
    }

    void slidesAskOnOnePageAndAnswerOnTheNext() {
        put("in.json", R"({"format": 1, "records": [{"timestamp": 7}], "lesson": {"title": "Deck", "beats": [
                              {"at": "start", "text": "Told"}, {"at": "end", "question": "Asked", "answer": "Shown"}]}})");
        QCOMPARE(run("in.json", "-o out.png --slides --size 640x360").status, 0);
        QCOMPARE(files(), QStringList({"in.json", "out-1.png", "out-2.png", "out-3.png", "out-4.png"}));
        QCOMPARE(readFile(path("out-4.png")).mid(16, 8).toHex(), "0000028000000168"); // 640 and 360
        QVERIFY(run("in.json", "-o out.gif --slides").err.contains("--slides does not go with .gif"));
        QCOMPARE(run("in.json", "-o out.pdf --slides").status, 0);
        if (!isInstalled("pdftotext")) {
            QSKIP("Reading the PDF needs poppler-utils.");
        }
        QStringList pages = outputOf("pdftotext", {path("out.pdf"), "-"}).split(u'\f', Qt::SkipEmptyParts);
        for (QString& page : pages) {
            page = page.simplified().split(u' ').filter(QRegularExpression("^(Deck|Told|Asked|Shown)$")).join(u' ');
        }
        QCOMPARE(pages, QStringList({"Deck", "Deck Told", "Deck Asked", "Deck Asked Shown"}));
    }

    void pageStepsAndRevealsInABrowser() {
        if (!isInstalled("chromium")) {
            QSKIP("This needs Chromium.");
        }
        QCOMPARE(run(kLesson, "-o out.html").status, 0);
        const QJsonArray states = inBrowser(1280, R"(
            const state = () => `${count().split(" ")[0]} ${seen("figure").map(each => each.className)} ${seen(".answer").length}`;
            const actions = [() => {}, () => press("ArrowRight"), () => press("PageDown"), () => seen("summary")[0].click(),
                             () => page.getElementById("next").click(), () => press("ArrowLeft"), () => press("Home")];
            return actions.map(action => (action(), state()));)");
        QCOMPARE(states, QJsonArray({"1 asked 0", "1 answered 1", "2 asked 0", "2 answered 1", "3 asked 0",
                                     "2 answered 1", "1 asked 0"}));
    }

    void pageIsLegibleOnAPhoneAndKeepsTextAsText() {
        if (!isInstalled("chromium")) {
            QSKIP("This needs Chromium.");
        }
        const QString text = "</script><b>&\"\\";
        putScenario(text);
        QCOMPARE(run("in.json", "-o out.html --steps 0-1").status, 0);
        const QJsonArray facts = inBrowser(390, R"(
            press("End");
            const sizes = seen("text").map(each => parseFloat(getComputedStyle(each).fontSize) * each.getScreenCTM().a);
            return [count(), seen("h1")[0].textContent, page.querySelectorAll("b, [src], [href]").length,
                    page.documentElement.scrollWidth <= 390, sizes.length > 5 && Math.min(...sizes) >= 12.5];)");
        QCOMPARE(facts, QJsonArray({"2 / 2", text, 0, true, true}));
    }
};

QTEST_GUILESS_MAIN(ExportCommandTest)
#include "export_command_test.moc"
