// The real CUDA worker on the stand-in, and then every kernel that it built through the real NVRTC.

#include "core/analysis/metrics.h"
#include "core/backends/cuda/nvrtc_compiler.h"
#include "core/dialect/dialect.h"
#include "core/platform/files.h"
#include "kernels/catalogue.h"
#include "tests/support/support.h"
#include <algorithm>
#include <array>
#include <set>

using namespace lanescope;
using namespace lanescope::test;

class CudaTest : public QObject {
    Q_OBJECT

    Finished onStandin(const QString& arguments, const QString& setting = "STANDIN_CAPABILITY=86") const {
        return cli(arguments, {"LD_LIBRARY_PATH=" + qEnvironmentVariable("STANDIN_FOLDER"),
                               "STANDIN_RECORD=" + m_sources.path(), setting});
    }

    static constexpr int anyDriver = 13000;
    QTemporaryDir m_sources;

private slots:
    void selftestPasses() {
        const Finished finished = onStandin("selftest --device cuda --out -");
        QCOMPARE(troubleIn(finished), "");
        const Run run = finished.run();
        QCOMPARE(workloadsIn(run).size(), catalogue().size() - 1); // all but scratch
        for (const Result& result : run.results)
            QVERIFY(result.status() == Status::Ok || result.point.variant.ends_with("library") ||
                    (result.point.variant == "tensor" && result.point.precision == Scalar::F64) ||
                    result.point.variant == "download-uncached");
    }

    void selftestPassesWithExactBoundsAndSmallLimits() {
        QCOMPARE(troubleIn(onStandin("selftest --device cuda --no-guards --size 63,132 --out -")), "");
        QCOMPARE(troubleIn(onStandin(
                     "selftest --device cuda --no-guards --workload matmul --variant tuned --size 132 --out -",
                     "LANESCOPE_IMPOSE=local=16Ki,buffer=64Ki")),
                 "");
    }

    void everyKernelCompilesThroughNvrtc() {
        std::set<std::string> files;
        for (const auto& entry : std::filesystem::directory_iterator(m_sources.path().toStdString())) {
            const std::string code = readFile(entry);
            const std::string file = code.substr(3, code.find('\n') - 3);
            files.insert(file);
            std::string report;
            for (const int capability : {file == "matmul/tensor.cl" ? 80 : 75, 90})
                QVERIFY2(cuda::compile(code, file, capability, anyDriver, &report).starts_with("\177ELF"),
                         file.c_str());
            // An array that has left the registers shows as a stack frame. printf's arguments go there by design.
            const int stackBytes =
                QRegularExpression("(\\d+) bytes stack frame").match(report.c_str()).captured(1).toInt();
            VERIFY_CONTAINS(report, "bytes stack frame");
            QVERIFY2(stackBytes <= 16 || file == "hello/hello.cl", (file + report).c_str());
        }
        for (const KernelFile& file : kernelFiles())
            QVERIFY2(file.path.ends_with(".opencl.cl") || file.path.starts_with("exercises/") ||
                         file.path.starts_with("templates/") || file.path == "lu/cusolver.cl" ||
                         files.contains(std::string(file.path)),
                     file.path.data());
    }

    void cusolversHelpersCompileThroughNvrtc() {
        for (const char* entry : {"take_diagonal", "clear_if_singular"}) {
            const Translation translation =
                toCuda({"cusolver.cl", std::string(kernelText("lu/cusolver.cl")), entry, {{"real", "double"}}});
            QVERIFY(cuda::compile(translation.code, entry, 90, anyDriver).starts_with("\177ELF"));
        }
    }

    void theWholeSubsetCompilesThroughNvrtc() {
        const Translation translation =
            toCuda({"semantics.cl", readFile(QFINDTESTDATA("data/semantics.cl").toStdString()), "semantics"});
        QVERIFY(cuda::compile(translation.code, "semantics.cl", 75, anyDriver).starts_with("\177ELF"));
        VERIFY_CONTAINS(cuda::compile(translation.code, "semantics.cl", 999, anyDriver), ".target sm_");
        const Translation stray = toCuda({"stray.cl", "kernel void k() {\n\n\n break; }", "k"});
        VERIFY_CONTAINS(thrownBy([&] { cuda::compile(stray.code, "stray.cl", 75, anyDriver); }), "stray.cl(4)");
    }

    void aTimedRunHasDeviceTimesAndPlaces() {
        const Finished finished =
            onStandin("run thread-order --device cuda:0 --size 100 --set work=10 --budget 0.05 --skip-limits --out -");
        QCOMPARE(troubleIn(finished), "");
        const Result result = finished.run().results.at(0);
        QVERIFY(result.timing()->upload > 0.0);
        QCOMPARE(result.data.at("lane").words().at(99), 3U);
        QCOMPARE(result.data.at("unit").words().at(99), 2U);
    }

    void tensorResultsAreSetApartFromF32() {
        const QString point = "run matmul --device cuda:0 --variant tuned,tensor --size 40 --budget 0.01 --skip-limits";
        const Run run = onStandin(point + " --out -").run();
        const auto errorOf = [&](std::size_t i) { return std::get<Passed>(run.results.at(i).outcome).check; };
        QVERIFY(!run.results[0].flags.contains(Flag::Tf32) && run.results[1].flags.contains(Flag::Tf32));
        QVERIFY(errorOf(1).error > errorOf(0).tolerance); // so TF32 could not pass for f32
        VERIFY_CONTAINS(onStandin(point).out, "cuda:0 tensor (TF32)");
        VERIFY_CONTAINS(onStandin(point, "STANDIN_CAPABILITY=75").out, "no TF32 tensor cores");
    }

    void gpusOlderAndNewerThanNvrtc() {
        const QString point = "selftest --device cuda --workload hadamard --variant simple --size 5 --out -";
        QCOMPARE(troubleIn(onStandin(point, "STANDIN_CAPABILITY=120")), "");
        const std::array known{75, 80, 90};
        QCOMPARE(cuda::chooseArchitecture(80, known), "sm_80");
        QCOMPARE(cuda::chooseArchitecture(89, known), "compute_80");
        QVERIFY(!cuda::chooseArchitecture(61, known));
        VERIFY_CONTAINS(onStandin(point, "STANDIN_CAPABILITY=30").out, "No NVRTC was found for compute capability 3.0");
        VERIFY_CONTAINS(onStandin(point, "STANDIN_LOAD_ERROR=222").out, "Update the driver");
    }

    void aDriverThatDoesNotStartIsExplained() {
        VERIFY_CONTAINS(onStandin("devices").out, "CUDA stand-in");
        VERIFY_CONTAINS(onStandin("devices", "STANDIN_INIT_ERROR=34").out, "toolkit's stub");
        VERIFY_CONTAINS(onStandin("devices", "STANDIN_INIT_ERROR=100").out, "finds no GPU");
        VERIFY_CONTAINS(onStandin("devices", "STANDIN_INIT_ERROR=803").out, "different versions");
    }
};

QTEST_GUILESS_MAIN(CudaTest)
#include "cuda_test.moc"
