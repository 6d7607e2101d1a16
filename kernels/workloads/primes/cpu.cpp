#include "core/model/arithmetic.h"
#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/primes/cpu_sieve.h"
#include "kernels/workloads/primes/problem.h"
#include <algorithm>
#include <atomic>

namespace lanescope::primes {
namespace {

template <class Number>
bool isPrime(Number n) {
    if (n < 4)
        return n > 1;
    if (n % 2 == 0 || n % 3 == 0)
        return false;
    for (Number divisor = 5; divisor <= n / divisor; divisor += 6)
        if (n % divisor == 0 || n % (divisor + 2) == 0)
            return false;
    return true;
}

std::uint64_t countByTrial(Slice range, const ThreadPool& pool) {
    constexpr std::uint64_t numbersPerTask = 4096;
    std::atomic<std::uint64_t> total = 0;
    pool.forEachTask(divideUp(range.count, numbersPerTask), [&](std::uint64_t task, unsigned /*thread*/) {
        const std::uint64_t first = range.first + task * numbersPerTask;
        std::uint64_t count = 0;
        for (std::uint64_t n = first + 1; n <= std::min(first + numbersPerTask, range.end()); ++n)
            count += (n <= UINT32_MAX ? isPrime(static_cast<std::uint32_t>(n)) : isPrime(n)) ? 1U : 0U;
        total += count;
    });
    return total;
}

class PrimesCpuTrial final : public CpuTrial {
public:
    explicit PrimesCpuTrial(const TrialRequest& request) : CpuTrial(request, makeProblem(request.point)) {}

private:
    Computation bind() override {
        const auto count = point().variant == "trial" ? countByTrial : countBySieve;
        return [=, this] { storeCount(array(Count), count(point().range(), pool())); };
    }
};

const Registration registration("primes", nullptr, construct<PrimesCpuTrial>);

} // namespace
} // namespace lanescope::primes
