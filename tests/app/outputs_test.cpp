// No output of either program destroys an input or another run's file, or is left half written.
#include "core/platform/files.h"
#include "core/store/run_file.h"
#include "tests/support/support.h"
#include <QXmlStreamReader>

using namespace lanescope;
using namespace lanescope::test;
namespace fs = std::filesystem;

class OutputsTest : public QObject {
    Q_OBJECT

    fs::path pathOf(const char* name) const { return m_folder.filePath(name).toStdString(); }

    /// In the test's folder, with our programs on the path.
    Finished shell(const QString& command) const {
        return execute({"bash", "-c", "cd \"$0\" && PATH=$LANESCOPE_PROGRAMS:$PATH && " + command, m_folder.path()});
    }

    QTemporaryDir m_folder;
    QString m_run = "lanescope-cli run vector-add --device cpu --size 1k --budget 0.01 --skip-limits ";

private slots:
    void init() {
        for (const auto& entry : fs::directory_iterator(pathOf("")))
            fs::remove(entry);
        fs::copy(dataFile("textbook/add.cu").toStdString(), pathOf("k.cu"));
        fs::copy(dataFile("release-0.1.0/lesson.md").toStdString(), pathOf("lesson.md"));
        replaceFile(pathOf("run.jsonl"), runFileOf(madeUpRun()));
    }

    void anInputIsRefusedAsAnOutput_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("command");
        for (const auto& [input, command] :
             {std::pair("k.cu", "lanescope-cli run vector-add --device opencl --size 1k --kernel k.cu --csv"),
              {"k.cu", "lanescope-cli sanitize vector-add --kernel k.cu --out"},
              {"k.cu", "lanescope --exit run vector-add --kernel k.cu --out"},
              {"run.jsonl", "lanescope-cli export run.jsonl --csv"},
              {"run.jsonl", "lanescope chart run.jsonl --chart time --output"},
              {"run.jsonl", "lanescope run.jsonl --exit --screenshot"},
              {"lesson.md", "lanescope --lesson lesson.md --exit --screenshot"}})
            QTest::newRow(command) << input << command;
    }

    void anInputIsRefusedAsAnOutput() {
        QFETCH(const QString, input);
        QFETCH(const QString, command);
        const fs::path file = pathOf(qPrintable(input));
        const std::string before = readFile(file);
        fs::create_symlink(file, pathOf("soft.png"));
        fs::create_hard_link(file, pathOf("hard.png"));
        for (const char* name : {" soft.png", " hard.png"}) {
            const Finished finished = shell(command + name);
            VERIFY_CONTAINS(finished.err, "was read as an input");
            QCOMPARE(finished.status, 2);
            QCOMPARE(readFile(file), before);
        }
    }

    void aDumpOrAnIncludedHeaderLosesNoSource() {
        const QString run = "lanescope-cli run vector-add --device opencl:0 --size 1k --kernel k.cu ";
        fs::create_symlink("k.cu", pathOf("c.npy"));
        VERIFY_CONTAINS(shell(run + "--dump .").err, "was read as an input");
        VERIFY_CONTAINS(shell("touch my.h; echo '#include \"my.h\"' >>k.cu; " + run + "--csv my.h").err,
                        "was read as an input");
    }

    void twoOutputsDoNotShareAFile() {
        fs::create_directory_symlink(".", pathOf("here"));
        VERIFY_CONTAINS(shell(m_run + "--out a --csv here/a").err, "--out and --csv cannot both go to");
        VERIFY_CONTAINS(shell("lanescope --exit --screenshot a run hello --out a").err, "cannot both go to");
    }

    void aFileThatARunIsWritingIsRefused() {
        OutputFile first(pathOf("busy"));
        first.write("mine\n");
        for (const char* option : {"--out busy", "--csv busy"})
            VERIFY_CONTAINS(shell(m_run + option).err, "still writing");
        QCOMPARE(readFile(pathOf("busy")), "mine\n");
    }

    void filesAreWholeWhateverBecomesOfTheStreams_data() {
        QTest::addColumn<int>("status");
        for (const char* broken : {">/dev/full", ">&-", ">&- 2>&- <&-", "> >(:)", "> >(:) 2>&1"})
            QTest::newRow(broken) << 2;
        QTest::newRow("2>&-") << 0;
    }

    void filesAreWholeWhateverBecomesOfTheStreams() {
        QFETCH(const int, status);
        QCOMPARE(shell(m_run + "--out out.jsonl --csv out.csv " + QTest::currentDataTag()).status, status);
        for (const char* name : {"out.jsonl", "out.csv"}) {
            const LoadedRun loaded = parseRun(readFile(pathOf(name)), name);
            QVERIFY(loaded.warnings.empty() && loaded.run.results.size() == 1);
        }
        QVERIFY(readFile(pathOf("out.jsonl")).ends_with("{\"type\":\"end\"}\n"));
    }

    void aFileOverTheLimitIsRefusedUnread() {
        fs::resize_file(pathOf("run.jsonl"), longestFile + 1); // which takes no room on the disk
        VERIFY_CONTAINS(shell("ulimit -v 500000; lanescope-cli export run.jsonl --csv -").err, "longer than the limit");
    }

    void aNegativeTimeIsRefusedByLine() {
        Run run = madeUpRun();
        Timing& timing = *std::get<Passed>(run.results[0].outcome).timing;
        timing = {.kernel = {1, 1, 1, 1, {1}}, .total = 1, .compile = 1, .upload = 1, .download = 1};
        Samples& kernel = timing.kernel;
        for (Seconds* time : {&kernel.median, &kernel.min, &kernel.p25, &kernel.p75, kernel.values.data(),
                              &*timing.total, &*timing.compile, &*timing.upload, &*timing.download}) {
            *time = -1;
            VERIFY_CONTAINS(thrownBy<UsageError>([&] { parseRun(runFileOf(run), "x"); }), "line 2");
            *time = 1;
        }
    }

    void anSvgIsValidWhateverTheNames() {
        Run run = madeUpRun();
        run.devices[0].name = "a\x01\x1b<b>&\uffff";
        replaceFile(pathOf("run.jsonl"), runFileOf(run));
        QCOMPARE(shell("lanescope chart run.jsonl --chart time --output c.svg").status, 0);
        QXmlStreamReader svg(QByteArray::fromStdString(readFile(pathOf("c.svg"))));
        while (!svg.atEnd())
            svg.readNext();
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
    }

    void aReportsTextCopiesWhole() {
        const Finished finished = shell("lanescope report run.jsonl --output r.pdf && pdftotext r.pdf -");
        for (const char* text : {"is 10× as fast as", "2026-01-01T00:00:00Z", "Matrix multiply", "GFLOP/s"})
            VERIFY_CONTAINS(finished.out, text);
        VERIFY_CONTAINS(shell("lanescope chart run.jsonl --chart speedup --output c.pdf && pdftotext c.pdf -").out,
                        "1×");
    }
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "outputs_test.moc"
