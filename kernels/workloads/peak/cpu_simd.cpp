#include "kernels/workloads/peak/cpu_simd.h"

// Highway includes this file once more for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/workloads/peak/cpu_simd.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lanescope::peak::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Takes whole blocks of `count` vectors from element `i` on, and returns where it stopped.
template <std::size_t count, class Tag, class Real>
std::size_t runBlocks(Tag tag, const Chains chains, const Real* start, Real* end, std::size_t i, std::size_t n) {
    const std::size_t lanes = hn::Lanes(tag);
    const auto one = hn::Set(tag, static_cast<Real>(chains.one));
    for (; i + count * lanes <= n; i += count * lanes) {
        hn::Vec<Tag> values[count];
#pragma GCC unroll 12
        for (std::size_t c = 0; c < count; ++c)
            values[c] = hn::Load(tag, start + i + c * lanes);
#pragma GCC unroll 2
        for (std::uint32_t step = 0; step < chains.steps; ++step) {
#pragma GCC unroll 12
            for (std::size_t c = 0; c < count; ++c)
                values[c] = hn::MulAdd(values[c], one, one);
        }
#pragma GCC unroll 12
        for (std::size_t c = 0; c < count; ++c) {
            if (count > 1 && chains.streaming)
                hn::Stream(values[c], tag, end + i + c * lanes);
            else
                hn::Store(values[c], tag, end + i + c * lanes);
        }
    }
    return i;
}

template <class Real>
void runAll(const Chains& chains, const Real* start, Real* end, std::size_t n) {
    const hn::ScalableTag<Real> tag;
    std::size_t done = chains.count == chainCounts[0] ? runBlocks<chainCounts[0]>(tag, chains, start, end, 0, n)
                                                      : runBlocks<chainCounts[1]>(tag, chains, start, end, 0, n);
    done = runBlocks<1>(tag, chains, start, end, done, n);
    runBlocks<1>(hn::CappedTag<Real, 1>(), chains, start, end, done, n);
    if (chains.streaming)
        hwy::FlushStream();
}

void runFloats(const Chains& chains, const float* start, float* end, std::size_t n) {
    runAll(chains, start, end, n);
}

void runDoubles(const Chains& chains, const double* start, double* end, std::size_t n) {
    runAll(chains, start, end, n);
}

} // namespace lanescope::peak::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lanescope::peak {

HWY_EXPORT(runFloats);
HWY_EXPORT(runDoubles);

void runChains(const Chains& chains, const float* start, float* end, std::size_t n) {
    HWY_DYNAMIC_DISPATCH(runFloats)(chains, start, end, n);
}

void runChains(const Chains& chains, const double* start, double* end, std::size_t n) {
    HWY_DYNAMIC_DISPATCH(runDoubles)(chains, start, end, n);
}

} // namespace lanescope::peak
#endif
