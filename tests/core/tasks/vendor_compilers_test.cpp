// The whole catalogue through NVIDIA's, AMD's and Intel's own compilers. `./dev drivers` installs them.

#include "core/model/machine_code.h"
#include "kernels/catalogue.h"
#include "kernels/framework/kernel_files.h"
#include "tests/support/support.h"
#include <QJsonArray>
#include <climits>
#include <set>

using namespace lanescope;
using namespace lanescope::test;

class VendorCompilersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("target");
        for (const GpuTarget& target : gpuTargets())
            QTest::newRow(std::string(target.name).c_str()) << QString::fromUtf8(QByteArrayView(target.name));
    }

    void everyKernelBuildsAndStaysInItsRegisters() {
        QFETCH_GLOBAL(const QString, target);
        std::vector<QJsonObject> kernels;
        // The other radices and Bluestein's method, and the tiles for small matrices.
        for (const char* selection :
             {"", "fft --precision all --size 257,3360,16384", "matmul --precision all --size 64,1024"}) {
            const Finished finished = cli("compile --json --target " + target + ' ' + selection);
            QVERIFY2(finished.status == 0,
                     (finished.err + finished.out.substr(finished.out.find("failed") + 1, 999)).c_str());
            std::ranges::move(kernelsIn(finished), std::back_inserter(kernels));
        }

        QStringList faults;
        std::set<std::string> files;
        for (const QJsonObject& kernel : kernels) {
            const QString variant = kernel["variant"].toString();
            const QString name = kernel["workload"].toString() + ' ' + variant + ' ' + kernel["precision"].toString() +
                                 ' ' + kernel["name"].toString();
            const bool isDouble = kernel["precision"] == "f64";
            const bool lacking = (isDouble && target == "dg2") ||
                                 (variant == "tensor" && (isDouble || !target.startsWith("sm_") || target == "sm_75"));
            // ptxas may trade a value or two for a group more on each unit. An array that has left the registers is
            // larger.
            const int allowed = target.startsWith("sm_") && kernel["workload"] != "matmul" ? 16 : 0;
            files.insert(kernel["file"].toString().toStdString());
            if (kernel["status"] != (lacking ? "unsupported" : "ok"))
                faults << name + ": " + kernel["reason"].toString();
            else if (!lacking && kernel["spill_bytes"].toInt(INT_MAX) > allowed &&
                     kernel["workload"] != "hello") // printf's arguments go to memory
                faults << name + " spills " + kernel["spill_bytes"].toVariant().toString();
        }
        QCOMPARE(faults.join('\n').toStdString(), "");
        for (const KernelFile& file : kernelFiles())
            QVERIFY2(files.contains(std::string(file.path)) || file.path.ends_with(".opencl.cl") ||
                         file.path.starts_with("exercises/") || file.path.starts_with("templates/") ||
                         file.path == "lu/cusolver.cl" || file.path == "matmul/tensor.cl",
                     file.path.data());
    }

    void theListingIsMachineCode() {
        QFETCH_GLOBAL(const QString, target);
        const QJsonObject kernel =
            kernelsIn(cli("compile hadamard --variant simple --listing --json --target " + target)).at(0);
        const QStringList listing = kernel["listing"].toString().split('\n');
        const qsizetype product = listing.indexOf(QRegularExpression(".*(FMUL|v_mul_f32| mul .*:f).*"));
        QVERIFY(product >= 0);
        QCOMPARE(kernel["listing_lines"][product].toInt(), target.startsWith("sm_") ? 6 : 0);
    }
};

QTEST_GUILESS_MAIN(VendorCompilersTest)
#include "vendor_compilers_test.moc"
