#include "kernels/workloads/monte_carlo_pi/problem.h"
#include <Random123/philox.h>
#include <atomic>

namespace lanescope::monte_carlo_pi {
namespace {

class PiProblem final : public Problem {
public:
    explicit PiProblem(const Point& at) : Problem(at, Array("hits", Array::Counter, Scalar::U32, 2)) {}

    CheckOutcome check(const ThreadPool& pool) const override {
        if (!m_expected)
            m_expected = countWithRandom123(pool);
        return requireCount(array(Hits), *m_expected);
    }

    void report(Result& result) const override {
        const std::uint64_t hits = countIn(array(Hits));
        result.answer = {{"hits", integer(hits)},
                         {"pi", 4 * static_cast<double>(hits) / static_cast<double>(point().range().count)}};
    }

private:
    std::uint64_t countWithRandom123(const ThreadPool& pool) const {
        const auto low = [](std::uint64_t value) { return static_cast<std::uint32_t>(value); };
        const auto inside = [](std::uint64_t x, std::uint64_t y) {
            return (x * x >> 32) + (y * y >> 32) <= UINT32_MAX ? 1U : 0U;
        };
        const r123::Philox4x32::key_type key{{low(point().seed), low(point().seed >> 32)}};
        const std::uint64_t first = point().range().first;
        std::atomic<std::uint64_t> total = 0;
        pool.forEachPart(point().range().count, 4096, [&](std::uint64_t begin, std::uint64_t end) {
            std::uint64_t hits = 0;
            for (std::uint64_t i = first + begin; i < first + end; i += 2) {
                const auto words = r123::Philox4x32()({{low(i / 2), low(i / 2 >> 32), 0, 0}}, key);
                hits += inside(words[0], words[1]) + (i + 1 < first + end ? inside(words[2], words[3]) : 0);
            }
            total += hits;
        });
        return total;
    }

    mutable std::optional<std::uint64_t> m_expected; ///< it costs as much as a run, so both checks share it
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<PiProblem>(point);
}

} // namespace lanescope::monte_carlo_pi
