#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/primes/problem.h"
#include <algorithm>

namespace lanescope::primes {
namespace {

class TrialDivision final : public DeviceTrial {
public:
    explicit TrialDivision(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override {
        if (isLong() && !limits().int64)
            throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "This device has no 64-bit integers.")));
        requireLoops(squareRootOf(point().range().end()) / 6);
        m_kernel = &kernels().inLargestGroup("primes/trial.cl", "trial", {{"number", isLong() ? "ulong" : "uint"}});
    }

private:
    bool isLong() const { return point().range().end() > UINT32_MAX; }

    void enqueue(Queue& queue) override {
        inPortions(point().range().count, std::uint64_t{1} << 30, 1, [&](Slice portion) {
            const std::uint64_t first = point().range().first + portion.first + 1;
            queue.launch(
                *m_kernel, gridFor(*m_kernel, portion.count),
                {buffer(Count), isLong() ? Argument(first) : Argument(narrow32(first)), narrow32(portion.count)});
        });
    }

    const Kernel* m_kernel = nullptr;
};

class DeviceSieve final : public DeviceTrial {
public:
    explicit DeviceSieve(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override {
        m_findPrimes = &kernels().inLargestGroup("primes/sieve.cl", "find_primes");
        m_sieve = kernels().isCpuShaped() ? &kernels().make("primes/sieve.cl", "sieve", {1})
                                          : &kernels().inLargestGroup("primes/sieve.cl", "sieve");
        // A thread's share of the bits to cross out, which are under three per bit, and of the primes; and as much
        // again for the lanes that it waits for.
        requireLoops(2 * (3 * segmentBits + m_largest / 4) / m_sieve->group().x + 2 * smallOdds);
    }

private:
    static constexpr std::uint64_t segmentBits = 1 << 17; // as in sieve.cl
    static constexpr std::uint64_t smallOdds = 128;

    /// Fewer than a third of the numbers are prime.
    std::vector<std::uint64_t> scratchBytes() const override {
        return {(smallOdds + m_largest / 3) * sizeof(std::uint32_t)};
    }

    void enqueue(Queue& queue) override {
        const Slice range = point().range();
        queue.fill(scratch(0), 0);
        queue.launch(*m_findPrimes, gridFor(*m_findPrimes, std::max(smallOdds, m_largest / 2 + 1)),
                     {scratch(0), narrow32(m_largest)});

        const std::uint64_t firstBit = range.first / 2;
        const std::uint64_t endBit = range.end() == 1 ? 0 : (range.end() + 1) / 2; // 1 counts only in place of 2
        inPortions(endBit - firstBit, std::uint64_t{1} << 30, segmentBits, [&](Slice portion) {
            const std::uint64_t begin = (firstBit + portion.first) % segmentBits;
            queue.launch(*m_sieve, {divideUp(begin + portion.count, segmentBits)},
                         {scratch(0), buffer(Count), narrow32((firstBit + portion.first) / segmentBits),
                          narrow32(begin), narrow32(begin + portion.count)});
        });
    }

    std::uint64_t m_largest = squareRootOf(point().range().end());
    const Kernel* m_findPrimes = nullptr;
    const Kernel* m_sieve = nullptr;
};

const Registration trial("primes", "trial", construct<TrialDivision>);
const Registration tuned("primes", "tuned", construct<DeviceSieve>);

} // namespace
} // namespace lanescope::primes
