// What is said of a user's kernel is true: what was timed, whether it is right, and what its source means.
#include "core/platform/files.h"
#include "tests/support/support.h"
#include <fmt/format.h>

using namespace lanescope;
using namespace lanescope::test;

class UserKernelsTest : public QObject {
    Q_OBJECT

    QString fileWith(const char* name, const std::string& text) const {
        replaceFile(m_folder.filePath(name).toStdString(), text);
        return m_folder.filePath(name);
    }

    static QString example(const char* name) { return dataFile("cases/") + name; }

    static Finished runKernel(const QString& file, const QString& rest) {
        return cli("run " + rest + " --variant custom --budget 0.01 --skip-limits --out - --kernel " + file);
    }

    static Result resultOf(const QString& file, const QString& rest) {
        return runKernel(file, rest).run().results.at(0);
    }

    /// What it prints on each device, or else why it does not run.
    static std::string printedBy(const QString& file) {
        const Finished finished = runKernel(file, "scratch --device opencl:0,vulkan:0 --size 1 --set group=1");
        if (finished.out.empty())
            return finished.err;
        return join(finished.run().results, " | ", [](const Result& result) {
            const auto* lines = valueIn<std::vector<std::string>>(result.answer, "lines");
            return lines != nullptr ? join(*lines, "\n") : result.reason()->english();
        });
    }

    QTemporaryDir m_folder;

private slots:
    /// The kernel crashes its worker if it ever finds what an earlier launch left.
    void everyLaunchStartsAsTheCheckedOneDid_data() {
        QTest::addColumn<QString>("isLeftOver");
        QTest::newRow("the output") << "c[i] == c[i]";
        QTest::newRow("an input") << "a[i] == 7";
    }

    void everyLaunchStartsAsTheCheckedOneDid() {
        QFETCH(const QString, isLeftOver);
        const QString file = fileWith("k.cu", fmt::format(R"(__global__ void add(float* a, float* b, float* c, int n) {{
            int i = blockIdx.x * blockDim.x + threadIdx.x;
            if ({}) c[(long)n << 34] = 0;
            c[i] = a[i] + b[i];
            a[i] = 7; }})",
                                                          isLeftOver.toStdString()));
        const Result result = resultOf(file, "vector-add --device opencl:0 --size 1024");
        QCOMPARE(result.status(), Status::Ok);
        QVERIFY(result.timing()->kernel.values.size() >= 3);
    }

    void aSumInPlaceIsRight() {
        QCOMPARE(
            troubleIn(runKernel(example("reduce-clears-input.cu"), "reduce --device opencl:0,vulkan:0 --size 1e4")),
            "");
    }

    void oneMissingOrDoubledElementIsWrongAtAnySize() {
        const std::string dropsLast = readFile(example("reduce-drops-last.cu").toStdString());
        for (const char* taken :
             {"i < n - 1 ? v[i] : 0", "i == n / 2 ? 2 * v[i] : i < n ? v[i] : 0", "i < n ? (int)v[i] : 0"})
            for (const Result& result : runKernel(fileWith("k.cu", replaced(dropsLast, "i < n - 1 ? v[i] : 0", taken)),
                                                  "reduce --device opencl:0 --size 1000,1e5,2e7")
                                            .run()
                                            .results) {
                QCOMPARE(result.status(), Status::Wrong);
                VERIFY_CONTAINS(result.reason()->english(), "rounding is not the cause");
            }
        QCOMPARE(troubleIn(runKernel(fileWith("k.cu", replaced(dropsLast, "n - 1", "n")),
                                     "reduce --device opencl:0 --size 1000,2e7")),
                 "");
    }

    /// Only the smallest term of one element is lost, which is far inside the tolerance of random inputs.
    void oneMissingTermOfAProductIsWrong() {
        const QString file = fileWith("k.cu", R"(__global__ void times(float* a, float* b, float* c, int n) {
            int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
            float sum = 0, least = 9;
            for (int k = 0; k < n; ++k) {
                float term = a[y * n + k] * b[k * n + x];
                sum += term;
                if (fabsf(term) < fabsf(least)) least = term;
            }
            c[y * n + x] = x == 5 && y == 9 ? sum - least : sum; })");
        VERIFY_CONTAINS(troubleIn(runKernel(file, "matmul --device opencl:0 --size 512")), "c[9, 5] is");
    }

    void aLongFloatSumIsRoundedUntilItIsWrong() {
        const QString file = example("reduce-float-atomic.cu");
        const Result rounded = resultOf(file, "reduce --device opencl:0 --size 4e6");
        QCOMPARE(rounded.status(), Status::Ok);
        QCOMPARE(rounded.flags.contains(Flag::Rounded), rounded.error() > 1e-5);

        // On one thread, so that it rounds the same way every time.
        const QString serial = fileWith("k.cu", R"(__global__ void total(float* v, float* sum, int n) {
            float s = 0;
            if (blockIdx.x + threadIdx.x == 0) { for (int i = 0; i < n; ++i) s += v[i]; *sum = s; } })");
        const Finished finished = cli("run reduce --device opencl:0 --size 1e7,4e7 --variant custom --budget 0.01 "
                                      "--skip-limits --kernel " +
                                      serial);
        VERIFY_CONTAINS(finished.out, "rounded by 0.0");
        VERIFY_CONTAINS(finished.out, "but rounding puts it off by 16.");
        QCOMPARE(finished.status, 1);
        VERIFY_CONTAINS(troubleIn(runKernel(serial, "reduce --device vulkan:0 --size 1e5")), "ends a thread's loops");
    }

    void theSanitizerRunsSeveralGroupsOrSaysThatItDidNot() {
        const QString command = "sanitize scratch --kernel " + example("race-between-blocks.cu");
        VERIFY_CONTAINS(cli(command).out, "line 11 and 11: race");
        VERIFY_CONTAINS(cli(command + " --size 20").out, "Only one group ran");
    }

    void cudaKeepsItsMeaning_data() {
        QTest::addColumn<QString>("printed");
        QTest::newRow("make-vector-cast.cu") << "3 7 | 3 7";
        QTest::newRow("if-true.cu") << "1 1 1 | 1 1 1";
        QTest::newRow("small-semantics.cu") << "2.5 1 1 | 2.5 1 1";
        QTest::newRow("abs-float.cu") << "1.5 | 1.5";
        QTest::newRow("print-double.cu") << "16777217.0 | 16777217.0";
        QTest::newRow("own-header.cu") << "own-header.cu, line 5: TILE comes from \"own-header.h\"";
    }

    void cudaKeepsItsMeaning() {
        QFETCH(const QString, printed);
        VERIFY_CONTAINS(printedBy(example(QTest::currentDataTag())), printed.toStdString());
    }

    void whatHasNoOneOrderIsRefusedByLine() {
        const auto with = [&](const char* statement) {
            return printedBy(fileWith("k.cu", fmt::format("__global__ void k(int* v) {{ int j = 0, x = 1, w[2];\n{};\n"
                                                          "printf(\"%d\\n\", j); }}",
                                                          statement)));
        };
        for (const char* unordered : {"w[j] = ++j", "w[j++] = j", "x = j++ + j", "j += j++", "x = max(j--, j)"})
            VERIFY_CONTAINS(with(unordered), "line 2: j is both changed and used");
        VERIFY_CONTAINS(with("int k[1] = {0}; w[k[0]] = ++k[0]"), "k is both changed and used");
        QCOMPARE(with("w[j] = w[x] = 5; j = w[0]"), "5 | 5");
        QCOMPARE(with("w[j++] = x++, j = j + 1, x = j++ && j ? j++ : --j"), "4 | 4");
    }

    void aNameThatANamespaceSetsApartIsNotMixedUp() {
        VERIFY_CONTAINS(printedBy(fileWith("k.cu", "namespace a { const int N = 8; }\n__global__ void k(int* v) {\n"
                                                   "const int N = 16; printf(\"%d\\n\", a::N); }")),
                        "line 3: two things are called N");
    }

    void aHeaderMattersOnlyIfItChangesTheKernel() {
        fileWith("inner.h", "#define TILE 8\n");
        fileWith("outer.h", "#include \"inner.h\"\n");
        const auto with = [&](const char* inKernel, const char* inMain) {
            return printedBy(
                fileWith("k.cu", fmt::format("#include \"outer.h\"\n#define BIG (TILE > 4)\n"
                                             "__global__ void k(int* v) {{ int x = 1;\n{}printf(\"%d\\n\", x); }}\n"
                                             "int main() {{ int x;\n{}}}",
                                             inKernel, inMain)));
        };
        const char* choice = "#if BIG\nx = 2;\n#endif\n";
        VERIFY_CONTAINS(with(choice, ""), "line 4: BIG comes from \"inner.h\"");
        QCOMPARE(with("", choice), "1 | 1");
    }

    void aKernelRunsAsPeopleSaveIt_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray kernel = "__global__ void k(int* v) {\n int x = 6;\n x = x + 1;\n printf(\"%d\\n\", x); }\n";
        const auto with = [&](const char* from, const QByteArray& to) { return QByteArray(kernel).replace(from, to); };
        QTest::newRow("header.cuh") << "#pragma once\n" + kernel;
        QTest::newRow("namespace.cu") << "namespace util { __device__ int one() { return 1; } }\nnamespace a::b {\n" +
                                             with("+ 1", "+ util::one()") + "}\nusing namespace a;";
        QTest::newRow("helper.cu") << "inline namespace a { const int one = 1; }\nusing namespace a;\n" +
                                          with("+ 1", "+ one");
        QTest::newRow("short-shift-jis.cu") << "// \x90\xab\x94\\\n" + kernel;
        QTest::newRow("no-break-spaces.cl")
            << with("__global__ void k(", "kernel void k(global ").replace(" ", "\u00a0");
        QTest::newRow("no-break-spaces.cu") << with(" ", "\u00a0");
        QTest::newRow("brackets.cu") << with("+ 1", "+ " + QByteArray(150, '(') + '1' + QByteArray(150, ')'));
        // "これは計算の結果の表" ends in the byte of a backslash, which would join the next line to the comment.
        QTest::newRow("shift-jis.cu") << with(
            "6;", "6; // " + QByteArray::fromHex("82b182ea82cd8c768e5a82cc8c8b89ca82cc955c"));
    }

    void aKernelRunsAsPeopleSaveIt() {
        QFETCH(const QByteArray, text);
        QCOMPARE(printedBy(fileWith(QTest::currentDataTag(), text.toStdString())), "7 | 7");
    }

    void anIntensityIsShownAsItWasRun() {
        const Run run = cli("run peak --device cpu --size 1000 --precision f32,f64 --set intensity=0.35 --budget 0.01 "
                            "--skip-limits --out -")
                            .run();
        QCOMPARE(run.results.size(), 2U);
        for (const Result& result : run.results)
            QCOMPARE(result.point.realParam("intensity"), result.work.flops / result.work.bytes);
    }
};

QTEST_GUILESS_MAIN(UserKernelsTest)
#include "user_kernels_test.moc"
