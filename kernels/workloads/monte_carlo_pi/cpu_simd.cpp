// Each word sits in the low half of a 64-bit lane, for the reason in hits.opencl.cl.

#include "kernels/workloads/monte_carlo_pi/cpu_simd.h"

// Highway includes this file once more for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/workloads/monte_carlo_pi/cpu_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lanescope::monte_carlo_pi::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::ScalableTag<std::uint64_t>;
using Lanes = hn::Vec<Tag>;

HWY_INLINE Lanes productOfLowHalves(Lanes x, Lanes y) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(Tag(), (hn::GetLane(x) & UINT32_MAX) * (hn::GetLane(y) & UINT32_MAX));
#else
    const hn::Repartition<std::uint32_t, Tag> words;
    return hn::MulEven(hn::BitCast(words, x), hn::BitCast(words, y));
#endif
}

/// 1 for a point outside the circle.
HWY_INLINE Lanes misses(Lanes x, Lanes y) {
    return hn::ShiftRight<32>(
        hn::Add(hn::ShiftRight<32>(productOfLowHalves(x, x)), hn::ShiftRight<32>(productOfLowHalves(y, y))));
}

std::uint64_t countPairs(std::uint64_t firstPair, std::uint64_t pairs, std::uint64_t seed) {
    constexpr std::size_t streams = 2; // a round must wait for the one before, so two are interleaved
    const Tag tag;
    Lanes keys[philoxRounds][2];
    for (std::uint64_t round = 0; round < philoxRounds; ++round)
        for (std::size_t word = 0; word < 2; ++word)
            keys[round][word] = hn::Set(tag, roundKey(seed, word, round));

    Lanes counters = hn::Iota(tag, firstPair);
    Lanes missed = hn::Zero(tag);
    for (std::uint64_t done = 0; done < pairs; done += streams * hn::Lanes(tag)) {
        Lanes a[streams], b[streams], c[streams], d[streams];
        for (std::size_t s = 0; s < streams; ++s) {
            a[s] = counters;
            b[s] = hn::ShiftRight<32>(counters);
            c[s] = d[s] = hn::Zero(tag);
            counters = hn::Add(counters, hn::Set(tag, hn::Lanes(tag)));
        }
#pragma GCC unroll 10
        for (const auto& key : keys)
            for (std::size_t s = 0; s < streams; ++s) {
                const Lanes fromC = productOfLowHalves(c[s], hn::Set(tag, philoxMultipliers[1]));
                const Lanes fromA = productOfLowHalves(a[s], hn::Set(tag, philoxMultipliers[0]));
                a[s] = hn::Xor(hn::ShiftRight<32>(fromC), hn::Xor(b[s], key[0]));
                c[s] = hn::Xor(hn::ShiftRight<32>(fromA), hn::Xor(d[s], key[1]));
                b[s] = fromC;
                d[s] = fromA;
            }
        for (std::size_t s = 0; s < streams; ++s)
            missed = hn::Add(missed, hn::Add(misses(a[s], b[s]), misses(c[s], d[s])));
    }
    return 2 * pairs - hn::GetLane(hn::SumOfLanes(tag, missed));
}

} // namespace lanescope::monte_carlo_pi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lanescope::monte_carlo_pi {

HWY_EXPORT(countPairs);

std::uint64_t countWithVectors(std::uint64_t firstPair, std::uint64_t pairs, std::uint64_t seed) {
    return HWY_DYNAMIC_DISPATCH(countPairs)(firstPair, pairs, seed);
}

} // namespace lanescope::monte_carlo_pi
#endif
