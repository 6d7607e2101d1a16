#include "kernels/workloads/memory_access/problem.h"
#include "kernels/framework/random.h"
#include <bit>

namespace lanescope::memory_access {
namespace {

/// A permutation of [0, n) that can be computed for any index alone. Each round permutes the next power of two, and a
/// result beyond n goes round again.
std::uint64_t scattered(std::uint64_t index, std::uint64_t n, std::uint64_t seed) {
    const std::uint64_t mask = std::bit_ceil(n) - 1;
    const int shift = std::popcount(mask) / 2 + 1;
    do {
        for (int round = 0; round < 3; ++round) {
            index = ((index + seed) * 0x9e3779b97f4a7c15) & mask;
            index ^= index >> shift;
        }
    } while (index >= n);
    return index;
}

class GatherProblem final : public Problem {
public:
    explicit GatherProblem(const Point& at)
        : Problem(at, Array("values", Array::Input, at.precision, at.size),
                  Array("indices", Array::Input, Scalar::U32, at.size),
                  Array("gathered", Array::Output, at.precision, at.size)) {}

    void makeInputs(const ThreadPool& pool) override {
        withReal(point().precision,
                 [&]<class Real>(Real) { fillUniform(array(Values).as<Real>(), {point().seed}, pool); });
        const std::uint64_t n = point().size;
        const auto indices = array(Indices).as<std::uint32_t>();
        if (point().variant == "random") {
            pool.forEachPart(n, 4096, [&](std::uint64_t begin, std::uint64_t end) {
                for (std::uint64_t i = begin; i < end; ++i)
                    indices[i] = static_cast<std::uint32_t>(scattered(i, n, point().seed));
            });
            return;
        }
        const std::uint64_t stride = point().variant == "strided" ? point().integerParam("stride") : 1;
        auto next = indices.begin();
        for (std::uint64_t start = 0; start < stride; ++start)
            for (std::uint64_t index = start; index < n; index += stride)
                *next++ = static_cast<std::uint32_t>(index);
    }

    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        return withReal(point().precision, [&]<class Real>(Real) {
            const auto values = array(Values).as<const Real>();
            const auto indices = array(Indices).as<const std::uint32_t>();
            return requireEach<Real>(array(Gathered), [&](std::uint64_t i) { return values[indices[i]]; });
        });
    }
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<GatherProblem>(point);
}

} // namespace lanescope::memory_access
