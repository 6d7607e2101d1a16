// The kernels under Oclgrind, which finds races, overruns and reads of unwritten memory that still give the right
// answer. It interprets every instruction, so the sizes are small.

#include "core/platform/files.h"
#include "tests/support/support.h"

using namespace lanescope;
using namespace lanescope::test;

class OclgrindTest : public QObject {
    Q_OBJECT

private slots:
    void findsNothing_data() {
        QTest::addColumn<QString>("limits");
        QTest::addColumn<QString>("selection");
        QTest::newRow("vector-add") << "" << "--workload vector-add --size 1,2,63,257,10007";
        QTest::newRow("hadamard") << "" << "--workload hadamard --size 1,2,63,257,10007";
        QTest::newRow("matmul") << "" << "--workload matmul --variant naive,tiled,tuned --size 1,2,36,63";
        QTest::newRow("matmul in steps") << "buffer=16Ki"
                                         << "--workload matmul --variant tiled,tuned --precision f32 --size 68";
        QTest::newRow("thread-order") << "" << "--workload thread-order --set work=37";
        QTest::newRow("CPU shapes, elementwise") << "simd=64" << "--workload vector-add --variant tuned";
        QTest::newRow("CPU shapes, matmul") << "simd=32" << "--workload matmul --variant tuned --size 1,2,63";
    }

    void findsNothing() {
        QFETCH(const QString, limits);
        QFETCH(const QString, selection);
        const Finished finished =
            execute(QStringList{"oclgrind", "--check-api", "--data-races", "--uniform-writes", "--uninitialized",
                                program("lanescope-cli")} +
                        QProcess::splitCommand("selftest --device opencl --no-guards --out - " + selection),
                    {"LANESCOPE_IMPOSE=" + limits});
        QCOMPARE(troubleIn(finished), "");
        VERIFY_CONTAINS(finished.run().devices.at(0).name, "Oclgrind");
        // Its findings go to stderr and leave the exit status alone.
        QVERIFY2(finished.err.starts_with("Kept as ") && std::ranges::count(finished.err, '\n') == 1,
                 finished.err.substr(0, 2000).c_str());
    }
};

QTEST_GUILESS_MAIN(OclgrindTest)
#include "oclgrind_test.moc"

#include <algorithm>
