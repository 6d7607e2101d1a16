#include "core/model/arithmetic.h"
#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/monte_carlo_pi/cpu_simd.h"
#include "kernels/workloads/monte_carlo_pi/problem.h"
#include <algorithm>
#include <atomic>

namespace lanescope::monte_carlo_pi {
namespace {

/// As hits.cl has it. The first point must be even.
std::uint64_t countOneByOne(Slice points, std::uint64_t seed) {
    const auto hit = [](std::uint64_t x, std::uint64_t y) {
        return ((x * x >> 32) + (y * y >> 32)) >> 32 == 0 ? 1U : 0U;
    };
    std::uint64_t hits = 0;
    for (std::uint64_t pair = points.first / 2; 2 * pair < points.end(); ++pair) {
        std::uint64_t a = pair & UINT32_MAX;
        std::uint64_t b = pair >> 32;
        std::uint64_t c = 0;
        std::uint64_t d = 0;
        for (std::uint64_t round = 0; round < philoxRounds; ++round) {
            const std::uint64_t fromC = c * philoxMultipliers[1];
            const std::uint64_t fromA = a * philoxMultipliers[0];
            a = (fromC >> 32) ^ b ^ roundKey(seed, 0, round);
            c = (fromA >> 32) ^ d ^ roundKey(seed, 1, round);
            b = fromC & UINT32_MAX;
            d = fromA & UINT32_MAX;
        }
        hits += hit(a, b) + (2 * pair + 1 < points.end() ? hit(c, d) : 0);
    }
    return hits;
}

class PiCpuTrial final : public CpuTrial {
public:
    explicit PiCpuTrial(const TrialRequest& request) : CpuTrial(request, makeProblem(request.point)) {}

private:
    Computation bind() override {
        const Slice points = point().range();
        const std::uint64_t seed = point().seed;
        if (point().variant == "simple")
            return [=, this] { storeCount(array(Hits), countOneByOne(points, seed)); };
        return [=, this] {
            constexpr std::uint64_t pointsPerTask = 1 << 16;
            std::atomic<std::uint64_t> hits = 0;
            pool().forEachTask(divideUp(points.count, pointsPerTask), [&](std::uint64_t task, unsigned /*thread*/) {
                const std::uint64_t first = points.first + task * pointsPerTask;
                const std::uint64_t count = std::min(pointsPerTask, points.end() - first);
                const std::uint64_t whole = roundDown(count, 2 * pairsTogether);
                hits +=
                    countWithVectors(first / 2, whole / 2, seed) + countOneByOne({first + whole, count - whole}, seed);
            });
            storeCount(array(Hits), hits);
        };
    }
};

const Registration registration("monte-carlo-pi", nullptr, construct<PiCpuTrial>);

} // namespace
} // namespace lanescope::monte_carlo_pi
