#include "kernels/reduce/cpu_simd.h"

#include <numeric>

// Highway includes this file once more for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/reduce/cpu_simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lanescope::reduce::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// It reads the quarters side by side, for the reasons in tuned.opencl.cl.
template <class T>
T sumQuarters(std::span<const T> values) {
    const hn::ScalableTag<T> tag;
    const std::size_t lanes = hn::Lanes(tag);
    const std::size_t quarter = values.size() / lanes / 4 * lanes;
    auto a = hn::Zero(tag);
    auto b = a;
    auto c = a;
    auto d = a;
    for (const T* at = values.data(); at < values.data() + quarter; at += lanes) {
        a = hn::Add(a, hn::Load(tag, at));
        b = hn::Add(b, hn::Load(tag, at + quarter));
        c = hn::Add(c, hn::Load(tag, at + 2 * quarter));
        d = hn::Add(d, hn::Load(tag, at + 3 * quarter));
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

float sumFloats(std::span<const float> values) {
    return sumQuarters(values);
}

double sumDoubles(std::span<const double> values) {
    return sumQuarters(values);
}

std::uint32_t sumWords(std::span<const std::uint32_t> values) {
    return sumQuarters(values);
}

} // namespace lanescope::reduce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lanescope::reduce {

HWY_EXPORT(sumFloats);
HWY_EXPORT(sumDoubles);
HWY_EXPORT(sumWords);

float sumWithVectors(std::span<const float> values) {
    return HWY_DYNAMIC_DISPATCH(sumFloats)(values);
}

double sumWithVectors(std::span<const double> values) {
    return HWY_DYNAMIC_DISPATCH(sumDoubles)(values);
}

std::uint32_t sumWithVectors(std::span<const std::uint32_t> values) {
    return HWY_DYNAMIC_DISPATCH(sumWords)(values);
}

} // namespace lanescope::reduce
#endif
