#include "kernels/workloads/primes/problem.h"
#include <algorithm>

namespace lanescope::primes {
namespace {

/// Counts by Legendre's recurrence, in about n^(3/4) steps and without finding the primes. For each v of the form
/// n / i, it keeps how many of 2..v have survived the primes so far.
std::uint64_t countPrimesUpTo(std::uint64_t n) {
    if (n < 2)
        return 0;
    const std::uint64_t root = squareRootOf(n);
    std::vector<std::uint64_t> small(root + 1); // for v = i
    std::vector<std::uint64_t> large(root + 1); // for v = n / i
    for (std::uint64_t i = 1; i <= root; ++i) {
        small[i] = i - 1;
        large[i] = n / i - 1;
    }
    for (std::uint64_t p = 2; p <= root; ++p) {
        const std::uint64_t smaller = small[p - 1];
        if (small[p] == smaller)
            continue;
        for (std::uint64_t i = 1; i <= std::min(root, n / (p * p)); ++i)
            large[i] -= (i * p <= root ? large[i * p] : small[n / (i * p)]) - smaller;
        for (std::uint64_t v = root; v >= p * p; --v)
            small[v] -= small[v / p] - smaller;
    }
    return large[1];
}

class PrimesProblem final : public Problem {
public:
    explicit PrimesProblem(const Point& at) : Problem(at, Array("count", Array::Counter, Scalar::U32, 2)) {}

    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        return requireCount(array(Count),
                            countPrimesUpTo(point().range().end()) - countPrimesUpTo(point().range().first));
    }

    void report(Result& result) const override { result.answer["count"] = integer(countIn(array(Count))); }
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<PrimesProblem>(point);
}

} // namespace lanescope::primes
