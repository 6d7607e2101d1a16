// The Kernel lab, in the real window.
#include "app/gui/widgets/kernel_editor.h"
#include "core/platform/files.h"
#include "tests/support/window_driver.h"

using namespace lanescope;
using namespace lanescope::test;

class LabPageTest : public QObject, WindowDriver {
    Q_OBJECT

    KernelEditor& editor() const { return find<KernelEditor>("editor"); }

    void startFrom(const char* entry) const {
        find<QPushButton>("startFrom").menu()->findChild<QAction*>(entry)->trigger();
    }

    void retype(const char* from, const char* to) const {
        QVERIFY(editor().findFirst(from, false, true, false, true, true, 0, 0));
        QTest::keyClicks(&editor(), to);
    }

    void pressAndWait(const char* button) const {
        click(button);
        QTRY_VERIFY_WITH_TIMEOUT(find<QPushButton>(button).isEnabled(), patience);
    }

private slots:
    void init() {
        std::filesystem::remove_all(pathOf("home").toStdString());
        qputenv("XDG_DATA_HOME", pathOf("home").toUtf8());
        openAfresh();
        click("lab");
    }

    void cleanup() { close(); }

    void anErrorIsMarkedAtItsLineOnceTypingPauses() {
        retype("+ b[i]", "+ bb[i]");
        QTRY_VERIFY_WITH_TIMEOUT(editor().annotation(3).contains("bb"), patience);
        retype("+ bb[i]", "+ b[i]");
        QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>("compiled").accessibleName().startsWith("It compiles, and"), patience);
        QCOMPARE(editor().markersAtLine(3), 0U);
        click("showGlsl");
        QVERIFY(find<CodeView>("labText").text().contains("void main()"));
    }

    void aKernelIsTimedBesideOurs() {
        type("sizes", "1k,2k");
        pressAndWait("run");
        QCOMPARE(headline(), "Its output is right at every size");
        QCOMPARE(chart("labChart").panels.at(0).series.size(), 5U);
        retype("+ b[i]", "- b[i]");
        pressAndWait("run");
        QCOMPARE(headline(), "opencl:0 at size 1000: wrong");
    }

    void anExerciseIsMarkedAndThenSolved() {
        startFrom("bounds");
        pressAndWait("check");
        QCOMPARE(headline(), "Not yet");
        QVERIFY(editor().annotation(2).contains("writes outside its array"));
        retype("c[i] =", "if (i < n) c[i] =");
        pressAndWait("check");
        QCOMPARE(headline(), "Solved");
    }

    void aScratchKernelShowsItsBuffers() {
        pick(find<QComboBox>("workload"), "Scratch");
        pressAndWait("run");
        QCOMPARE(chart("labChart").panels.size(), 3U);
        const auto cell = [&](int column) { return table("buffers").index(5, column).data().toDouble(); };
        QVERIFY(std::abs(cell(1) + cell(2) - cell(3)) < 1e-5 && cell(3) != 0);
    }

    void whatWasTypedIsNeverLost() {
        retype("a[i] + b[i]", "mine");
        QTRY_VERIFY(readFileIfPresent(pathOf("home/lanescope/lab/draft.json").toStdString()).find("mine") !=
                    std::string::npos);
        close();
        open();
        click("lab");
        QVERIFY(editor().text().contains("mine"));
        startFrom("matmul/tiled.cl");
        QVERIFY(editor().text().contains("tileA"));
        VERIFY_CONTAINS(readFile(banner().substr(banner().find('/'))), "mine");
    }
};

QTEST_MAIN(LabPageTest)
#include "lab_page_test.moc"
