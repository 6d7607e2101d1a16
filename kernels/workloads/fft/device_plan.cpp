#include "kernels/workloads/fft/device_plan.h"
#include "core/model/arithmetic.h"
#include "core/model/strings.h"
#include "kernels/framework/problem.h"
#include "kernels/framework/wide.h"
#include <array>
#include <complex>
#include <cstring>

namespace lanescope::fft {
namespace {

constexpr std::array radixChoices{256U, 64U, 16U, 8U, 4U, 2U, 3U, 5U, 7U};
constexpr std::uint64_t fineRoots = 1024;

} // namespace

bool isSmooth(std::uint64_t n) {
    for (const std::uint32_t radix : radixChoices)
        while (n % radix == 0)
            n /= radix;
    return n == 1;
}

Transform::Transform(const KernelMaker& kernels, std::uint64_t n, Tuning& tuning)
    : m_precision(kernels.precision()), m_n(n) {
    const Limits& limits = kernels.device().limits();
    const bool sharesWell = limits.groupThreads >= 64 && limits.localBytes >= 16 * kibibyte;
    const std::uint64_t largest =
        kernels.isCpuShaped() || !sharesWell ? 8 : tuning.knob("largest-radix", 256, {8, 16, 64, 256});
    for (const std::uint32_t radix : radixChoices)
        for (; radix <= largest && n % radix == 0; n /= radix)
            m_passes.push_back(passFor(kernels, radix, m_n / n, tuning));
}

Transform::Pass Transform::passFor(const KernelMaker& kernels, std::uint32_t radix, std::uint64_t done,
                                   Tuning& tuning) const {
    constexpr std::uint64_t lanes = 8;
    Defines defines{define("RADIX", radix), define("FINE_ROOTS", fineRoots)};
    if (kernels.isCpuShaped() && m_n / radix % lanes == 0 && (done == 1 || done % lanes == 0)) {
        const std::uint64_t perThread = tuning.knob("per-thread", 4096, {1024, 4096, 16384});
        defines.insert({define("TRANSFORMS_PER_THREAD", perThread), define("FIRST", done == 1)});
        return {radix, &kernels.make("fft/stockham.opencl.cl", "pass", {}, defines), perThread};
    }

    const std::uint32_t sharers = radix == 256 ? 16 : radix == 64 ? 8 : 1;
    defines.insert(define("POINTS", radix / sharers));
    const std::uint64_t most = sharers == 1 ? 256 : sharers * tuning.knob("columns", 16, {4, 8, 16, 32});
    std::vector<KernelSource> candidates;
    for (std::uint32_t group = narrow32(most); group >= sharers; group /= 2)
        candidates.push_back(kernels.source("fft/stockham.cl", "pass", {group}, defines));
    const Kernel* kernel = kernels.device().firstThatFits(candidates).second;
    return {radix, kernel, kernel->group().x / sharers};
}

std::vector<std::byte> Transform::rootTables(const ThreadPool& pool) const {
    return phaseTable(m_precision, fineRoots + divideUp(m_n, fineRoots), pool, m_n, [&](std::uint64_t i) {
        return -static_cast<double>(i < fineRoots ? i : (i - fineRoots) * fineRoots);
    });
}

void Transform::enqueue(Queue& queue, BufferRange from, BufferRange to, BufferRange spare, BufferRange roots) const {
    if (m_passes.empty())
        queue.copy(to, from);
    std::uint64_t done = 1;
    for (std::size_t left = m_passes.size(); const Pass& pass : m_passes) {
        const BufferRange target = left-- % 2 == 1 ? to : spare;
        queue.launch(*pass.kernel, {divideUp(m_n / pass.radix, pass.perGroup)},
                     {from, target, roots, narrow32(m_n), narrow32(done)});
        from = target;
        done *= pass.radix;
    }
}

std::string Transform::radices() const {
    return join(m_passes, "x", [](const Pass& pass) { return std::to_string(pass.radix); });
}

std::vector<std::byte> phaseTable(Scalar precision, std::uint64_t count, const ThreadPool& pool, std::uint64_t period,
                                  const std::function<std::optional<double>(std::uint64_t)>& steps, double scale) {
    std::vector<std::byte> table(2 * count * bytesOf(precision));
    withReal(precision, [&]<class Real>(Real) {
        pool.forEachPart(count, 1024, [&](std::uint64_t begin, std::uint64_t end) {
            for (std::uint64_t i = begin; i < end; ++i)
                if (const auto taken = steps(i)) {
                    // The angle is a sum of two doubles, of which the second turns the result a little further.
                    const dd_real angle = dd_real::_2pi * *taken / static_cast<double>(period);
                    const std::complex<Real> value(std::polar(scale, angle._hi()) * std::complex(1.0, angle._lo()));
                    std::memcpy(&table[i * sizeof value], &value, sizeof value);
                }
        });
    });
    return table;
}

} // namespace lanescope::fft
