// The Kernel lab, in the real window.
#include "app/gui/lab/kernel_editor.h"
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
        const auto pointsOf = [&](long style) {
            return editor().SendScintilla(QsciScintilla::SCI_STYLEGETSIZE, style);
        };
        QCOMPARE(pointsOf(editor().SendScintilla(QsciScintilla::SCI_ANNOTATIONGETSTYLE, 3) +
                          editor().SendScintilla(QsciScintilla::SCI_ANNOTATIONGETSTYLEOFFSET)),
                 pointsOf(0));
        retype("+ bb[i]", "+ b[i]");
        QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>("compiled").accessibleName().startsWith("It compiles, and"), patience);
        QCOMPARE(editor().markersAtLine(3), 0U);
        click("showTranslations");
        click("showGlsl");
        QVERIFY(find<CodeView>("labText").text().contains("void main()"));
    }

    void machineCodeFollowsTheTargetAndTheText() {
        const auto note = [&] { return find<QLabel>("compilerNote").text(); };
        click("showMachineCode");
        pick(find<QComboBox>("target"), "Radeon RX 6800 XT · gfx1030");
        QTRY_VERIFY_WITH_TIMEOUT(find<CodeView>("listing").text().contains("v_add_f32"), patience);
        QVERIFY(find<QLabel>("figures").text().startsWith("Registers: "));
        retype("+ b[i]", "* b[i]");
        QTRY_VERIFY_WITH_TIMEOUT(find<CodeView>("listing").text().contains("v_mul_f32"), patience);
        retype("* b[i]", "* bb[i]");
        QTRY_VERIFY_WITH_TIMEOUT(note().contains("bb"), patience);
        QVERIFY(find<CodeView>("listing").text().isEmpty());
    }

    void aLineAndItsInstructionsMarkEachOther() {
#ifdef LANESCOPE_HAS_CUDA
        click("showMachineCode");
        auto& listing = find<CodeView>("listing");
        QTRY_VERIFY_WITH_TIMEOUT(listing.text().contains(QRegularExpression("FADD|add.f32")), patience);
        const auto addition =
            static_cast<int>(listing.text().section(QRegularExpression("FADD|add.f32"), 0, 0).count('\n'));
        editor().setCursorPosition(3, 0);
        QTRY_VERIFY(listing.markersAtLine(addition) != 0 && listing.markersAtLine(0) == 0);
        editor().setCursorPosition(0, 0);
        QTRY_COMPARE(editor().markersAtLine(3), 0U);
        window().activateWindow();
        listing.setFocus();
        QTRY_VERIFY(listing.hasFocus());
        listing.setCursorPosition(addition, 0);
        QTRY_VERIFY(editor().markersAtLine(3) != 0);
#else
        QSKIP("this build has no CUDA");
#endif
    }

    void aKernelIsTimedBesideOurs() {
        type("sizes", "1k,2k");
        pressAndWait("run");
        QCOMPARE(headline(), "Its output is right at every size");
        QCOMPARE(chart("labChart").panels.at(0).series.size(), 5U);
        retype("+ b[i]", "- b[i]");
        pressAndWait("run");
        QCOMPARE(headline(), "PoCL at size 1000: wrong");
    }

    void anExerciseIsMarkedAndThenSolved() {
        startFrom("bounds");
        pressAndWait("check");
        QCOMPARE(headline(), "Not yet");
        QVERIFY(editor().annotation(2).contains("writes outside its array"));
        retype("c[i] =", "if (i < n) c[i] =");
        pressAndWait("check");
        QCOMPARE(headline(), "Solved");
        retype("i < n", "i <= n");
        QCOMPARE(headline(), "The kernel has changed since it last ran");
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
