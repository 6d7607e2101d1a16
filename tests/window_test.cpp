// Drives the real window with mouse and keys, on real devices.

#include "app/gui/charts/chart_export.h"
#include "app/gui/main_window.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/chart_card.h"
#include "app/gui/widgets/table_view.h"
#include "core/model/strings.h"
#include "core/store/run_file.h"
#include "tests/support/support.h"

#include "app/gui/widgets/code_view.h"
#include "kernels/catalogue.h"
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QSvgRenderer>
#include <QToolTip>

using namespace lanescope;
using namespace lanescope::test;

constexpr int patience = 120'000;

class WindowTest : public QObject {
    Q_OBJECT

    /// The one that the user can see.
    template <class Widget>
    Widget& find(const QString& name, const QWidget* within = nullptr) const {
        for (Widget* widget : (within != nullptr ? within : m_window.get())->findChildren<Widget*>(name))
            if (widget->isVisible())
                return *widget;
        throw std::runtime_error("nothing visible is called " + name.toStdString());
    }

    void click(const QString& name, const QWidget* within = nullptr) const {
        auto& button = find<QAbstractButton>(name, within);
        QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
        QApplication::processEvents();
    }

    void type(const QString& name, const QString& text) const {
        auto& field = find<QLineEdit>(name);
        field.selectAll();
        QTest::keyClicks(&field, text);
    }

    /// With the keyboard, as the list is not opened.
    void pick(QComboBox& list, const QString& text) const {
        for (int tries = 0; list.currentText() != text && tries < list.count(); ++tries)
            QTest::keyClick(&list, list.findText(text) > list.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
        QCOMPARE(list.currentText(), text);
        QApplication::processEvents();
    }

    void chooseDevices(const QStringList& ids) const {
        for (const QCheckBox* box : m_window->findChildren<QCheckBox*>(QRegularExpression(":\\d+$")))
            if (box->isVisible() && box->isChecked() != ids.contains(box->objectName()))
                click(box->objectName());
    }

    void runToTheEnd() const {
        click("run");
        QVERIFY(find<QPushButton>("stop").isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(find<QPushButton>("run").isEnabled(), patience);
    }

    /// Picks an entry of a button's menu, and types `file` into the dialog that opens.
    void exportThrough(const QPushButton& button, const char* entry, const QString& file) const {
        button.menu()->findChild<QAction*>(entry)->trigger();
        QTRY_VERIFY(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()));
        auto& name = find<QLineEdit>("fileNameEdit", QApplication::activeModalWidget());
        name.setText(file);
        QTest::keyClick(&name, Qt::Key_Return);
        QTRY_VERIFY(!QApplication::activeModalWidget());
    }

    void open() {
        m_window = std::make_unique<MainWindow>();
        QSignalSpy idle(m_window.get(), &MainWindow::idle);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
        QTRY_COMPARE_WITH_TIMEOUT(idle.count(), 1, patience);
        QApplication::processEvents();
    }

    const Chart& chart(const QString& card) const { return find<ChartCard>(card).view().chart(); }
    QAbstractItemModel& table(const QString& name) const { return *find<TableView>(name).model(); }
    std::string headline() const { return find<QLabel>("headline").text().toStdString(); }
    std::string saved(const char* name) const { return readFileIfPresent(m_folder.filePath(name).toStdString()); }

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void init() {
        QApplication::setOrganizationName("lanescope-test");
        QSettings().clear();
        applyTheme(ThemeChoice::Light);
        open();
    }

    void cleanup() { m_window.reset(); }

    void devicesHaveCardsAndSearchableProperties() {
        for (const char* card : {"card cpu:0", "card opencl:0", "card vulkan:0"})
            QVERIFY(!find<QFrame>(card).accessibleName().isEmpty());
        QVERIFY(table("properties").rowCount() > 20);
        type("search", "KHR_ICD_no_such_thing");
        QCOMPARE(table("properties").rowCount(), 0);
        type("search", "cl_khr_fp64");
        QCOMPARE(table("properties").rowCount(), 1);
        QCOMPARE(table("properties").index(0, 2).data().toString(), "cl_khr_fp64");
    }

    void fromChoosingAWorkloadToTheExportedFiles() {
        click("benchmark");
        QTest::keyClicks(&find<QComboBox>("workload"), "Matrix");
        QApplication::processEvents();
        chooseDevices({"cpu:0", "opencl:0"});
        click("tiled");
        type("sizes", "32..128");
        click("moreSettings");
        type("budget", "0.05");

        click("run");
        QTRY_VERIFY_WITH_TIMEOUT(table("results").rowCount() > 0, patience);
        QVERIFY2(table("results").rowCount() < 12 && !chart("chart0").panels.empty(),
                 "results must show while the run goes on");
        QTRY_VERIFY_WITH_TIMEOUT(find<QPushButton>("run").isEnabled(), patience);
        QCOMPARE(table("results").rowCount(), 12);
        VERIFY_CONTAINS(headline(), "At 128, ");

        const auto& card = find<ChartCard>("chart1");
        pick(find<QComboBox>("picker", &card), "Speed-up");
        click("both");
        QCOMPARE(chart("chart1").panels.at(0).series.size(), 8U);
        click("kernel");
        pick(find<QComboBox>("picker", &card), "GFLOP/s");
        const auto& menu = find<QPushButton>("exportChart", &card);
        for (const char* format : {"png", "svg", "pdf", "csv"})
            exportThrough(menu, format, m_folder.filePath("rate"));
        exportThrough(find<QPushButton>("exportResults"), "csv", m_folder.filePath("results.csv"));
        QCOMPARE(QImage(m_folder.filePath("rate.png")).size(), defaultExportSize);
        QVERIFY(QSvgRenderer(m_folder.filePath("rate.svg")).isValid());
        VERIFY_CONTAINS(saved("rate.svg"), "Matrix multiply: arithmetic rate");
        QVERIFY(saved("rate.pdf").starts_with("%PDF"));

        // Every point of the chart's CSV is a row of the results' CSV, with the same GFLOP/s.
        const QStringList results = QString::fromStdString(saved("results.csv")).split("\r\n");
        const QStringList points = QString::fromStdString(saved("rate.csv")).split("\r\n", Qt::SkipEmptyParts).mid(1);
        QCOMPARE(points.size(), 12);
        for (const QString& point : points) {
            const QStringList cells = point.split(',');
            const QRegularExpression row(
                QString("^matmul,%1,%2,.*,%3,f32,,ok,([^,]*,){5}%4,").arg(cells[1], cells[2], cells[5], cells[8]));
            QCOMPARE(results.filter(row).size(), 1);
        }

        menu.menu()->findChild<QAction*>("copy")->trigger();
        QCOMPARE(QApplication::clipboard()->image().size(), defaultExportSize);
        click("showSummary");
        QVERIFY(table("summary").rowCount() >= 3);

        open(); // it remembers
        click("benchmark");
        QCOMPARE(find<QLineEdit>("sizes").text(), "32..128");
        QVERIFY(find<QCheckBox>("tiled").isChecked() && !find<QCheckBox>("vulkan:0").isChecked());
    }

    void everyWorkloadGetsItsControlsAndSource() {
        click("benchmark");
        for (const WorkloadSpec& spec : catalogue()) {
            if (spec.recordsOrder)
                continue;
            pick(find<QComboBox>("workload"), spec.title.english().c_str());
            QVERIFY2(find<QPushButton>("run").isEnabled(), spec.id.c_str());
            for (const ParamSpec& param : spec.params)
                QCOMPARE(
                    find<QWidget>(param.name.c_str(), &find<QWidget>("benchmarkPage")).accessibleName().toStdString(),
                    param.title.english());
        }
        click("showSource");
        auto& source = find<QDialog>("source");
        click("primes/sieve.cl", &source);
        VERIFY_CONTAINS(source.findChild<CodeView*>()->text().toStdString(), "kernel void sieve(");
    }

    void anAnswerAndItsWarningAreShown() {
        click("benchmark");
        pick(find<QComboBox>("workload"), "Matrix inverse");
        chooseDevices({"cpu:0"});
        pick(find<QComboBox>("matrix"), "hilbert");
        type("sizes", "12");
        runToTheEnd();
        click("showAnswers");
        VERIFY_CONTAINS(table("answers").index(0, 3).data().toString().toStdString(), "nearly singular");
    }

    void aSplitAndAParamSweepGetTheirCharts() {
        click("benchmark");
        pick(find<QComboBox>("workload"), "Counting primes");
        chooseDevices({"cpu:0", "opencl:0"});
        click("split");
        type("sizes", "1e6");
        runToTheEnd();
        QCOMPARE(chart("chart1").id, ChartId::Scaling);
        QCOMPARE(table("results").index(1, 0).data().toString(), "cpu:0+opencl:0");

        pick(find<QComboBox>("workload"), "Memory access");
        chooseDevices({"cpu:0"});
        click("coalesced");
        click("random");
        type("sizes", "10k, 20k");
        type("stride", "1, 16");
        runToTheEnd();
        pick(find<QComboBox>("axis"), "x: Stride");
        QCOMPARE(chart("chart0").panels.at(0).series.at(1).points.at(1).x, 16.0);
        QCOMPARE(chart("chart1").id, ChartId::Bandwidth); // it counts no FLOP
    }

    void aMistypedSizeIsExplainedInPlace() {
        click("benchmark");
        type("sizes", "1e6, 12x");
        VERIFY_CONTAINS(find<QLabel>("note").text().toStdString(), "\"12x\" is not a size");
        QVERIFY(!find<QPushButton>("run").isEnabled());
        type("sizes", "1Mi");
        QCOMPARE(find<QLabel>("note").text(), "Needs 12 MiB on each device.");
        chooseDevices({});
        QVERIFY(!find<QPushButton>("run").isEnabled());
    }

    void stopKeepsWhatHasArrived() {
        click("benchmark");
        QTest::keyClicks(&find<QComboBox>("workload"), "Matrix");
        QApplication::processEvents();
        chooseDevices({"cpu:0"});
        click("naive");
        click("tuned");
        type("sizes", "8, 1500, 1501");
        click("run");
        QTRY_COMPARE_WITH_TIMEOUT(table("results").rowCount(), 1, patience);
        click("stop");
        QTRY_VERIFY(find<QPushButton>("run").isEnabled());
        QCOMPARE(table("results").rowCount(), 2);
        QVERIFY(table("results").index(1, 8).data().toString().startsWith("cancelled"));
        QCOMPARE(chart("chart0").panels.at(0).kind, Panel::Bars);
    }

    void threadsShowsRecordedOrders() {
        click("threads");
        chooseDevices({"opencl:0", "vulkan:0"});
        type("sizes", "300");
        type("group", "32");
        runToTheEnd();
        QCOMPARE(chart("order").panels.size(), 2U);
        QCOMPARE(chart("orderMap").panels.at(1).arrival->group.at(299), 9U);
        VERIFY_CONTAINS(headline(), "300 threads");
        exportThrough(find<QPushButton>("exportChart", &find<ChartCard>("order")), "csv",
                      m_folder.filePath("order.csv"));
        QCOMPARE(split(saved("order.csv"), "\n").size(), 601U);
    }

    void theTourFillsItsChart() {
        click("tour");
        QVERIFY(!find<QPushButton>("tour").isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(chart("tourChart").panels.size() >= 2, patience);
        click("stopAnywhere");
        QTRY_VERIFY(find<QPushButton>("tour").isEnabled());
    }

    void chartAndTableAreLinked() {
        m_window->showRun({madeUpRun(), {}});
        QTest::qWait(100);
        ChartView& view = find<ChartCard>("chart0").view();
        const QPoint place = view.positionOf(4).value_or(QPoint());
        QTest::mouseClick(view.childAt(place), Qt::LeftButton, {}, place);
        QCOMPARE(find<TableView>("results").selectedRow(), 4U);
        QTest::mouseMove(m_window->windowHandle(), view.mapTo(m_window.get(), place));
        QTRY_VERIFY(QToolTip::text().contains("100 ms at size 1024"));

        QTest::keyClicks(&find<QComboBox>("baseline"), "cuda");
        QCOMPARE(headline(), "At 1024, cuda:0 is 10× as fast as cpu:0.");
    }

    void aFailedExportIsSaidInABanner() {
        m_window->showRun({madeUpRun(), {}});
        QApplication::processEvents();
        exportThrough(find<QPushButton>("exportChart"), "png", m_folder.filePath("chart.bmp"));
        VERIFY_CONTAINS(m_window->findChild<Banner*>()->message().toStdString(), "chart.bmp");
        QCOMPARE(table("results").rowCount(), 6);
    }

    void everyPageFitsASmallScreenInBothThemes() {
        m_window->showRun({madeUpRun(), {}});
        for (const char* theme : {"Dark", "Light"}) {
            find<QComboBox>("theme").setCurrentText(theme);
            for (const PageId page : allValues<PageId>()) {
                m_window->showPage(page);
                QTest::qWait(50);
                QVERIFY(QSize(1280, 680).expandedTo(m_window->minimumSizeHint()) == QSize(1280, 680));
                QCOMPARE(m_window->grab().toImage().pixelColor(160, 3).lightness() < 128, theme == QString("Dark"));
            }
        }
    }

    void tabMovesThroughTheFormInOrder() {
        click("benchmark");
        QStringList names;
        const QWidget* widget = &find<QComboBox>("workload");
        for (; widget->objectName() != "stop"; widget = widget->nextInFocusChain())
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                !widget->objectName().contains(QRegularExpression("^(opencl|vulkan|cuda):")))
                names << widget->objectName();
        QCOMPARE(names.join(' '),
                 "workload showSource cpu:0 split simple tuned f32 f64 sizes quickSizes classicSizes moreSettings run");
    }

    void theProgramRunsAndTakesItsOwnPicture() {
        const QStringList common{program("lanescope"), "--screenshot", m_folder.filePath("shot.png"), "--exit"};
        const QString out = m_folder.filePath("live.jsonl");
        QCOMPARE(execute(common + QStringList{"run", "hadamard", "--device", "cpu", "--size", "1k,2k", "--out", out,
                                              "--window-size", "1300x700"})
                     .status,
                 0);
        QCOMPARE(loadRuns({out.toStdString()}).run.results.size(), 2U);
        QCOMPARE(QImage(m_folder.filePath("shot.png")).size(), QSize(1300, 700));
        QCOMPARE(execute(common + QStringList{out, "--theme", "dark"}).status, 0);
        const Finished mistaken = execute(common + QStringList{"run", "hadamard", "--device", "gpu:7"});
        QCOMPARE(mistaken.status, 2);
        VERIFY_CONTAINS(mistaken.err, "\"gpu:7\"");
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
