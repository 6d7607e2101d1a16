// Lessons, from their files to the projector.
#include "app/gui/lessons/handout.h"
#include "app/gui/lessons/lessons_page.h"
#include "core/platform/files.h"
#include "core/store/run_file.h"
#include "tests/support/window_driver.h"
#include <rapidcheck.h>

using namespace lanescope;
using namespace lanescope::test;

namespace {

const std::string race =
    "# Mine\n\n## Who wins?\n\n- [if gain > 1] GPU\n- [else] CPU\n\n```run\nrun matmul --device cpu,gpu --variant "
    "tuned --size 64,256\n"
    "chart time\ngain = time(cpu) / time(gpu)\nsmall = time(cpu size=64) / time(gpu size=64)\n```\n\n"
    "[if gain > 1] {gpu} gains {gain}.\n\n[else] It loses.\n\n[if small > 1] Always.\n\n[else if small < 1] <b>Not</b> "
    "at first:\n{small}. ![x](/etc/passwd)\n";

} // namespace

class LessonsTest : public QObject, WindowDriver {
    Q_OBJECT

    LessonsPage& page() const { return find<LessonsPage>("lessonsPage"); }

    void press(Qt::Key key) const {
        QTest::keyClick(&page(), key);
        QTRY_VERIFY_WITH_TIMEOUT(find<QPushButton>("back").isEnabled() || page().state().slide == 0, patience);
    }

private slots:
    void init() {
        openAfresh();
        click("lessons");
    }
    void cleanup() { close(); }

    void everyLessonPlaysToItsEnd_data() {
        QTest::addColumn<QString>("id");
        QVERIFY(builtInLessons().size() >= 19);
        for (const Lesson& lesson : builtInLessons())
            QTest::newRow(lesson.id.c_str()) << lesson.id.c_str();
    }

    void everyLessonPlaysToItsEnd() {
        QFETCH(const QString, id);
        if (qEnvironmentVariableIsSet("LESSON_DEVICE"))
            pick(find<QComboBox>("lessonDevice"),
                 find<QComboBox>("lessonDevice").itemText(qEnvironmentVariableIntValue("LESSON_DEVICE")));
        page().open(findLesson(id.toStdString()));
        const LessonState& state = page().state();
        for (std::size_t step = 0; step < state.steps.size(); ++step) {
            press(Qt::Key_PageDown);
            press(Qt::Key_1);
            press(Qt::Key_PageDown);
            const LessonStep& written = state.lesson.steps[step];
            QVERIFY(state.steps[step].run.value().succeeded());
            const Figures figures = state.figuresAt(step);
            for (const Formula& formula : written.formulas)
                QVERIFY2(figures.fillIn('{' + QString::fromStdString(formula.name) + '}'), formula.expression.c_str());
            QVERIFY(figures.firstTrue(written.predictions));
            QVERIFY(!written.chart || !chart("lessonChart").panels.empty());
            QVERIFY(find<QLabel>("explanation").text().size() > 100);
        }
        QCOMPARE(state.slide, state.lastSlide());
    }

    void theExplanationFollowsTheResults() {
        LessonState state(parseLesson(race, "mine"));
        state.recording = madeUpRun();
        state.gpu = state.recording->devices[1];
        state.steps[0].run = state.recorded(0);
        const QString html = htmlOf(state.explanationOf(0));
        VERIFY_CONTAINS(html.toStdString(), "Made-up cuda:0 gains 10×.");
        VERIFY_CONTAINS(html.toStdString(), "&lt;b&gt;Not&lt;/b&gt; at first: 0.1×.");
        QVERIFY(!html.contains("loses") && !html.contains("Always") && !html.contains("passwd"));

        for (Result& result : state.steps[0].run->results)
            if (result.point.device == "cuda:0")
                result.outcome = NotPassed{Status::Failed, Text::verbatim("Gone")};
        QCOMPARE(state.explanationOf(0).size(), 1);
        QVERIFY(state.explanationOf(0).front().endsWith("Gone") &&
                !state.figuresAt(0).firstTrue(state.lesson.steps[0].predictions));
    }

    void aLessonOutgrowsTheCacheOfItsGpu() {
        LessonState state(findLesson("coalescing"));
        const auto sizeOn = [&](std::optional<std::uint64_t> cacheMebibytes, std::uint64_t gibibytes,
                                DeviceKind kind = DeviceKind::Gpu) {
            state.gpu = madeUpDevice("vulkan:0", kind);
            state.gpu.cacheBytes = cacheMebibytes ? std::optional(*cacheMebibytes << 20) : std::nullopt;
            state.gpu.memoryTotal = gibibytes << 30;
            return state.planFor(0, {{state.gpu}}).sweeps.front().sizes.at(0) >> 20;
        };
        QCOMPARE(sizeOn(4, 8), 8U);
        QCOMPARE(sizeOn(std::nullopt, 2), 32U);
        QCOMPARE(sizeOn(72, 24, DeviceKind::Software), 8U);
        QCOMPARE(sizeOn(72, 24), 128U);

        Result asWritten = madeUpResult("vulkan:0", "random", 8 << 20, 1);
        asWritten.point = {"memory-access", "random",    "vulkan:0",
                           8 << 20,         Scalar::F32, requireWorkload(catalogue(), "memory-access").defaultParams()};
        state.recording = Run{.devices = {state.gpu}, .results = {asWritten}};
        QCOMPARE(state.recorded(0).results.size(), 1U);
    }

    void aMistakeIsNamedByItsLine() {
        for (const auto& [from, to, message] :
             {std::tuple("matmul", "matmull", "line 9: There is no workload"),
              {"--variant tuned", "--kernel k.cl", "line 9: A lesson cannot take \"--kernel\""},
              {"chart time", "chart tiem", "line 10: \"tiem\""},
              {"time(gpu)", "tim(gpu)", "line 11: There is no measure"},
              {"{gain}", "{gian}", "line 15: \"gian\""},
              {"small > 1", "small >> 1", "line 19: \"small >> 1\" is not a condition"},
              {"# Mine", "", "needs a title"}})
            VERIFY_CONTAINS(thrownBy<UsageError>([text = replaced(race, from, to)] { parseLesson(text, "mine"); }),
                            message);
        QVERIFY(rc::check([] {
            std::string text = race;
            text.erase(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size())),
                       *rc::gen::inRange<std::size_t>(1, 40));
            thrownBy<UsageError>([&] { RC_ASSERT(!parseLesson(text, "mine").steps.at(0).command.empty()); });
        }));
    }

    void aTeachersLessonIsShownBeforeItRunsAndCanBeRecorded() {
        replaceFile(pathOf("mine.md").toStdString(), race);
        exportThrough(find<QPushButton>("lessonMenu"), "openLesson", pathOf("mine.md"));
        VERIFY_CONTAINS(pageText(), "run matmul --device cpu,gpu");
        QVERIFY(page().document().run().results.empty());
        press(Qt::Key_Right);
        press(Qt::Key_Right);
        const QString live = find<QLabel>("explanation").text();
        exportThrough(find<QPushButton>("lessonMenu"), "saveRecording", pathOf("mine.jsonl"));
        exportThrough(find<QPushButton>("lessonMenu"), "handout", pathOf("mine.pdf"));
        QVERIFY(saved("mine.pdf").startsWith("%PDF") && saved("mine.pdf").contains("/Image"));

        exportThrough(find<QPushButton>("lessonMenu"), "useRecording", pathOf("mine.jsonl"));
        press(Qt::Key_Right);
        press(Qt::Key_Right);
        QCOMPARE(find<QLabel>("explanation").text(), live);
        VERIFY_CONTAINS(pageText(), "Not live: recorded on ");
    }

    void aClickerPresentsAndAnExerciseOpens() {
        page().open(findLesson("hello"));
        press(Qt::Key_F5);
        QVERIFY(window().isFullScreen() && !window().findChild<QPushButton*>("devices")->isVisible());
        while (page().state().slide < page().state().lastSlide())
            press(Qt::Key_PageDown);
        press(Qt::Key_PageUp);
        press(Qt::Key_PageDown);
        QVERIFY(find<QLabel>("explanation").font().pixelSize() >= 17);
        click("lessonExercise");
        QVERIFY(!window().isFullScreen() && find<QPushButton>("hint").isVisible());
    }
};

QTEST_MAIN(LessonsTest)
#include "lessons_test.moc"
