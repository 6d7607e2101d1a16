#include "kernels/workloads/reduce/cpu_simd.h"
#include <numeric>

// Highway includes this file once more for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/workloads/reduce/cpu_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lanescope::reduce::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The four sums need not wait for each other. Those that share a stream take neighbouring vectors.
template <Streams streams, class T>
T sumInFours(std::span<const T> values) {
    const hn::ScalableTag<T> tag;
    const std::size_t lanes = hn::Lanes(tag);
    const std::size_t quarter = values.size() / lanes / 4 * lanes;
    constexpr std::size_t sumsPerStream = 4 / static_cast<std::size_t>(streams);
    const auto startOf = [&](std::size_t sum) {
        const std::size_t place = sum % sumsPerStream;
        return (sum - place) * quarter + place * lanes;
    };
    auto a = hn::Zero(tag);
    auto b = a;
    auto c = a;
    auto d = a;
    for (std::size_t i = 0; i < quarter / lanes; ++i) {
        const T* at = values.data() + i * sumsPerStream * lanes;
        a = hn::Add(a, hn::Load(tag, at + startOf(0)));
        b = hn::Add(b, hn::Load(tag, at + startOf(1)));
        c = hn::Add(c, hn::Load(tag, at + startOf(2)));
        d = hn::Add(d, hn::Load(tag, at + startOf(3)));
    }
    T rest = 0;
    for (const T value : values.subspan(4 * quarter))
        rest += value;
    const auto sums = hn::Add(hn::Add(a, b), hn::Add(c, d));
    if constexpr (std::is_integral_v<T>) { // GCC sums AVX-512 lanes as signed numbers, which may not wrap
        HWY_ALIGN T each[hn::MaxLanes(tag)];
        hn::Store(sums, tag, each);
        return std::accumulate(each, each + lanes, rest);
    } else {
        return rest + hn::GetLane(hn::SumOfLanes(tag, sums));
    }
}

template <class T>
T sumAny(std::span<const T> values, Streams streams) {
    using enum Streams;
    if (streams == One)
        return sumInFours<One>(values);
    return streams == Two ? sumInFours<Two>(values) : sumInFours<Four>(values);
}

float sumFloats(std::span<const float> values, Streams streams) {
    return sumAny(values, streams);
}

double sumDoubles(std::span<const double> values, Streams streams) {
    return sumAny(values, streams);
}

std::uint32_t sumWords(std::span<const std::uint32_t> values, Streams streams) {
    return sumAny(values, streams);
}

} // namespace lanescope::reduce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lanescope::reduce {

HWY_EXPORT(sumFloats);
HWY_EXPORT(sumDoubles);
HWY_EXPORT(sumWords);

float sumWithVectors(std::span<const float> values, Streams streams) {
    return HWY_DYNAMIC_DISPATCH(sumFloats)(values, streams);
}

double sumWithVectors(std::span<const double> values, Streams streams) {
    return HWY_DYNAMIC_DISPATCH(sumDoubles)(values, streams);
}

std::uint32_t sumWithVectors(std::span<const std::uint32_t> values, Streams streams) {
    return HWY_DYNAMIC_DISPATCH(sumWords)(values, streams);
}

} // namespace lanescope::reduce
#endif
