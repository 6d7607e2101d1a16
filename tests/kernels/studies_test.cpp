// What the case studies promise beyond their own checks, which the self-test runs.
#include "core/platform/files.h"
#include "tests/support/support.h"
#include <QTemporaryDir>
#include <set>

using namespace lanescope;
using namespace lanescope::test;

class StudiesTest : public QObject {
    Q_OBJECT

    static Finished run(const QString& arguments, const QString& limits = {}) {
        return cli("run " + arguments + " --budget 0.01 --skip-limits --out -",
                   {"LANESCOPE_IMPOSE=" + limits, "LANESCOPE_VULKAN_VALIDATION=1"});
    }

private slots:
    void bothRoutesToAPixelGiveTheSameLists() {
        std::set<Values> answers;
        for (const int passes : {1, 2}) {
            const Finished finished = run("rasterize --device opencl:0 --variant per-triangle,streamed --size 99",
                                          passes == 2 ? "atomics64=0" : "");
            QCOMPARE(troubleIn(finished), "");
            for (const Result& result : finished.run().results) {
                QCOMPARE(numberIn(result.tuning, "passes"), passes);
                answers.insert(result.answer);
            }
        }
        QCOMPARE(answers.size(), 1U);
    }

    void aSceneTenTimesTheBudgetStreamsWithinIt() {
        constexpr int budget = 36'000; // of 11,250 triangles, at 36 bytes each
        const QString scene = QString("rasterize --size 300 --set cameras=3 --set memory=%1 ").arg(budget);
        const Result whole = run(scene + "--device cpu --variant per-triangle").run().results.at(0);
        QVERIFY(numberIn(whole.answer, "triangles").value() * 36 >= 10 * budget);
        QVERIFY(numberIn(whole.answer, "visible") < numberIn(whole.answer, "triangles"));
        const QString small = QString("buffer=%1").arg(budget);
        QCOMPARE(run(scene + "--device vulkan:0 --variant per-triangle", small).run().results.at(0).status(),
                 Status::TooLarge);

        const Finished finished = run(scene + "--variant streamed --split vulkan:0,opencl:0,cpu:0", small);
        QCOMPARE(troubleIn(finished), "");
        const std::vector<Result> results = finished.run().results;
        QCOMPARE(results.size(), 3U);
        QVERIFY(numberIn(results.front().tuning, "device_bytes").value() <= budget);
        for (const Result& result : results)
            QCOMPARE(numberIn(result.answer, "lists_digest").value(), numberIn(whole.answer, "lists_digest").value());
        VERIFY_CONTAINS(troubleIn(run("rasterize --device cpu --variant streamed --size 300 --set memory=2k")),
                        "needs a memory budget of");
    }

    void everyStudyDumpsAPictureThatFollowsTheSeed() {
        for (const char* point :
             {"reproject --variant patches", "rasterize --variant binned", "coarse-to-fine --variant pyramid",
              "components --variant threads", "ray-march --variant wavefront"}) {
            std::vector<std::string> pictures;
            for (const char* choice : {"--seed 1", "--seed 1 --set threads=1", "--seed 2"}) {
                const QTemporaryDir folder;
                QCOMPARE(troubleIn(
                             run(QString("%1 --device cpu --size 150 %2 --dump %3").arg(point, choice, folder.path()))),
                         "");
                pictures.push_back(readFile(folder.filePath("image.npy").toStdString()));
            }
            VERIFY_CONTAINS(pictures[0], "(150, 150");
            QVERIFY2(pictures[0] == pictures[1] && pictures[0] != pictures[2], point);
        }
    }

    void anySeedAndSidePasses() {
        for (const char* workload : {"reproject", "rasterize", "coarse-to-fine", "components", "ray-march"})
            for (int seed = 2; seed < 8; ++seed)
                QCOMPARE(
                    troubleIn(cli(QString("selftest --device cpu --workload %1 --seed %2 --size 3,%3,%4,%5 --out -")
                                      .arg(workload)
                                      .arg(seed)
                                      .arg(3 * seed)
                                      .arg(11 * seed)
                                      .arg(29 * seed))),
                    "");
    }
};

QTEST_GUILESS_MAIN(StudiesTest)
#include "studies_test.moc"
