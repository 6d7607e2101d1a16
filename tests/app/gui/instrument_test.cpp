// Exploring and exporting a chart in the real window, with mouse and keys.

#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/charts/chart_export.h"
#include "app/gui/charts/chart_list.h"
#include "tests/support/window_driver.h"
#include <QDoubleSpinBox>
#include <qcustomplot.h>

using namespace lanescope;
using namespace lanescope::test;

class InstrumentTest : public QObject, WindowDriver {
    Q_OBJECT

    ChartView& view(const char* card = "chart0") const { return find<ChartCard>(card).view(); }
    QCPAxis& axis(QCPAxis::AxisType side) const { return *view().findChild<QCustomPlot*>()->axisRect()->axis(side); }
    QCPRange sizes() const { return axis(QCPAxis::atBottom).range(); }
    QPoint placeOf(std::size_t result) const { return view().positionOf(result).value_or(QPoint()); }
    std::size_t seriesShown() const {
        return chart("chart0").panels.empty() ? 0 : chart("chart0").panels[0].series.size();
    }

    void show(Run run) const {
        window().showRun({std::move(run)});
        QTest::qWait(60);
    }

    void turnWheel(QPoint place, int notches) const {
        QWheelEvent turn(place, view().mapToGlobal(place), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view(), &turn);
        QTest::qWait(10);
    }

    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) const {
        QWindow* handle = window().windowHandle();
        QTest::mousePress(handle, button, {}, view().mapTo(&window(), from));
        QTest::mouseMove(handle, view().mapTo(&window(), to));
        QTest::mouseRelease(handle, button, {}, view().mapTo(&window(), to));
        QTest::qWait(10);
    }

    void focusChart() const {
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
        view().setFocus();
    }

    void typeNumber(const char* name, const char* text) const {
        auto& field = find<QDoubleSpinBox>(name);
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

private slots:
    void init() {
        openAfresh();
        show(madeUpRun());
    }

    void cleanup() { close(); }

    void theMouseZoomsPansAndResets() {
        const QCPRange whole = sizes();
        const QPoint held = placeOf(2);
        turnWheel(held, 3);
        QVERIFY(sizes().lower > 64 && sizes().upper < 1024);
        QVERIFY((placeOf(2) - held).manhattanLength() < 8);
        const double before = sizes().lower;
        drag(held, held + QPoint(40, 0), Qt::MiddleButton);
        QVERIFY(sizes().lower < before && std::abs(placeOf(2).x() - held.x() - 40) < 8);
        turnWheel(held, -20);
        QCOMPARE(sizes(), whole);

        drag(placeOf(2) - QPoint(20, 20), placeOf(3) + QPoint(20, 20));
        QVERIFY(sizes().contains(256) && !sizes().contains(512) && !axis(QCPAxis::atLeft).range().contains(0.01));
        click("resetView");
        QCOMPARE(sizes(), whole);
        turnWheel(held, 200); // no deeper than the labels can tell apart
        QStringList labels = axis(QCPAxis::atBottom).tickVectorLabels();
        QVERIFY(labels.size() >= 2 && labels.removeDuplicates() == 0);
        QTest::mouseDClick(&view(), Qt::LeftButton, {}, held);
        QCOMPARE(sizes(), whole);
    }

    void theLegendHidesASeriesOrShowsItAlone() {
        Run run = madeUpRun();
        run.devices.push_back(madeUpDevice("vulkan:0"));
        run.results.push_back(madeUpResult("vulkan:0", "tuned", 64, 1));
        show(run);
        const QPoint cpu = view().legendPlaces().at(0).center();
        QTest::mouseClick(&view(), Qt::LeftButton, {}, cpu);
        QCOMPARE(seriesShown(), 2U);
        QVERIFY(chart("chart0").legend[0].hidden && chartCsv(chart("chart0")).find("cpu:0") == std::string::npos);
        QTest::qWait(20);
        QTest::mouseClick(&view(), Qt::LeftButton, {}, cpu);
        QCOMPARE(seriesShown(), 3U);
        QTest::qWait(QApplication::doubleClickInterval() + 50);
        QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, view().mapTo(&window(), cpu));
        QCOMPARE(seriesShown(), 1U);
        QCOMPARE(chart("chart0").panels[0].series[0].name, "CPU");

        QContextMenuEvent asked(QContextMenuEvent::Mouse, cpu, view().mapToGlobal(cpu));
        QApplication::sendEvent(&view(), &asked);
        QVERIFY(clickEntry(*qobject_cast<QMenu*>(QApplication::activePopupWidget()), "resetView"));
        QCOMPARE(seriesShown(), 3U);
    }

    void theKeysDoAllOfIt() {
        focusChart();
        press(Qt::Key_Right);
        press(Qt::Key_Right);
        VERIFY_CONTAINS(view().accessibleDescription().toStdString(), "size 256\nCPU: 1 ms\n");
        VERIFY_CONTAINS(view("chart1").accessibleDescription().toStdString(), "CPU: 33.6 GFLOP/s");
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(find<TableView>("results").selectedRow(), 3U);

        const QCPRange whole = sizes();
        press(Qt::Key_Plus);
        const QCPRange zoomed = sizes();
        press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(zoomed.lower > whole.lower && sizes().lower > zoomed.lower);
        press(Qt::Key_2);
        QCOMPARE(seriesShown(), 1U);
        press(Qt::Key_1);
        QCOMPARE(chart("chart0").whyEmpty, "Every series is hidden.");
        press(Qt::Key_0);
        QTRY_COMPARE(sizes(), whole);
        press(Qt::Key_X);
        press(Qt::Key_Y);
        QCOMPARE(axis(QCPAxis::atBottom).scaleType(), QCPAxis::stLinear);
        QCOMPARE(axis(QCPAxis::atLeft).scaleType(), QCPAxis::stLinear);

        ChartView& first = view();
        const QSize small = first.size();
        press(Qt::Key_M);
        QVERIFY(first.width() > 2 * small.width() && first.height() > small.height());
        press(Qt::Key_Escape);
        QTRY_COMPARE(first.size(), small);
    }

    void aLiveRunKeepsTheView() {
        turnWheel(placeOf(2), 3);
        QTest::mouseClick(&view(), Qt::LeftButton, {}, view().legendPlaces().at(1).center());
        QTest::qWait(20);
        const QCPRange zoomed = sizes();
        RunDocument& document = window().findChild<BenchmarkPage*>()->document();
        document.add(madeUpResult("cpu:0", "tuned", 4096, 9));
        QTest::qWait(20);
        QCOMPARE(chart("chart0").panels.at(0).series.at(0).points.size(), 4U);
        QCOMPARE(seriesShown(), 1U);
        QCOMPARE(sizes(), zoomed);
        show(madeUpRun());
        QVERIFY(seriesShown() == 2 && sizes().contains(64));
    }

    void everyKeyOutlivesTheChartThatWasPointedAt() {
        Run oneSize = madeUpRun();
        oneSize.results.resize(2);
        focusChart();
        for (const Chart& next :
             {buildChart(timeChart, oneSize, {}), buildChart(phasesChart, oneSize, {}), buildChart(timeChart, {}, {})})
            for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Return, Qt::Key_Down, Qt::Key_X, Qt::Key_1}) {
                view().forgetViews();
                view().setChart(buildChart(timeChart, madeUpRun(), {}));
                press(Qt::Key_Right);
                VERIFY_CONTAINS(view().accessibleDescription().toStdString(), "size 64\n");
                view().setChart(next);
                press(key);
            }
    }

    void whatIsExportedIsWhatIsOnScreen() {
        focusChart();
        turnWheel(placeOf(2), 3);
        press(Qt::Key_2);
        press(Qt::Key_F2);
        const QList<QLineEdit*> fields = find<QDialog>("labels").findChildren<QLineEdit*>();
        QTest::keyClicks(fields.at(0), "<Mine>");
        QTest::keyClicks(fields.at(1), "Old desk");
        QTest::keyClick(fields.at(1), Qt::Key_Return);
        QCOMPARE(chart("chart0").legend.at(0).text, "Old desk");

        focusChart();
        press(Qt::Key_E, Qt::ControlModifier);
        const QImage before = find<QLabel>("preview").pixmap().toImage();
        pick(find<QComboBox>("format"), "SVG");
        pick(find<QComboBox>("preset"), "A paper's column");
        QCOMPARE(find<QDoubleSpinBox>("width").value(), 8.5);
        QVERIFY(!before.isNull() && find<QLabel>("preview").pixmap().toImage() != before);
        typeNumber("points", "40");
        QVERIFY(!find<QPushButton>("save").isEnabled());
        typeNumber("points", "8");
        typeNumber("width", "12.7");
        click("host");
        click("save");
        answerWith(pathOf("figure"));
        const QByteArray svg = saved("figure.svg");
        for (const char* part : {"width=\"127mm\"", ">&lt;Mine&gt;<", ">Old desk<", ">256<"})
            VERIFY_CONTAINS(svg.toStdString(), part);
        for (const std::string& part : {std::string(">1024<"), std::string("CUDA"), "· " + madeUpRun().machine.host})
            QVERIFY2(!svg.contains(part.c_str()), part.c_str());
    }

    void tenRunsLeaveThePlotTwoThirds() {
        Run all;
        for (int run = 0; run < 10; ++run)
            overlayRun(all, madeUpRun(), "The run with rather a long name");
        for (const QSize size : {QSize(960, 540), QSize(1280, 720), QSize(1900, 1100)}) {
            window().resize(size);
            show(all);
            const QRect plot = view().areaOfPanel(0);
            QVERIFY(3 * plot.width() * plot.height() >= 2 * view().width() * view().height());
        }
        QTest::mouseClick(&view(), Qt::LeftButton, {}, view().legendPlaces().back().center());
        QVERIFY(clickEntry(*qobject_cast<QMenu*>(QApplication::activePopupWidget()),
                           "The run with rather a long name (10)"));
        QCOMPARE(seriesShown(), 18U);
    }

    void aWideAxisHasATickForEachDecade() {
        Run run = madeUpRun();
        run.results.push_back(madeUpResult("cpu:0", "tuned", 9, 1e-8));
        run.results.push_back(madeUpResult("cpu:0", "tuned", 1'000'000, 10));
        show(run);
        for (const char* label : {"10 ns", "100 ns", "1 µs", "10 µs", "1 s", "10 s"})
            QVERIFY2(axis(QCPAxis::atLeft).tickVectorLabels().contains(label), label);
        QVERIFY(axis(QCPAxis::atBottom).tickVectorLabels().contains("100k") &&
                axis(QCPAxis::atBottom).tickVectorLabels().contains("10k"));
    }

    void manyBarsScroll() {
        Run run = madeUpRun();
        run.results.clear();
        for (int variant = 0; variant < 60; ++variant)
            run.results.push_back(madeUpResult("cpu:0", std::to_string(variant), 64, 1));
        show(run);
        QVERIFY(!axis(QCPAxis::atLeft).range().contains(59));
        turnWheel(placeOf(2), -40);
        QTest::mouseClick(&view(), Qt::LeftButton, {}, placeOf(59));
        QCOMPARE(find<TableView>("results").selectedRow(), 59U);
    }
};

QTEST_MAIN(InstrumentTest)
#include "instrument_test.moc"
