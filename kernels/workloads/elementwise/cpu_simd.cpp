#include "kernels/workloads/elementwise/cpu_simd.h"
#include "kernels/framework/processor.h"

// Highway includes this file once more for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/workloads/elementwise/cpu_simd.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lanescope::elementwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <Operation operation, bool streaming, class Real>
void combineAll(Walk walk, const Real* HWY_RESTRICT a, const Real* HWY_RESTRICT b, Real* HWY_RESTRICT c,
                std::size_t n) {
    const hn::ScalableTag<Real> tag;
    constexpr std::size_t line = cacheLine / sizeof(Real);
    const std::size_t ahead = walk.linesAhead * line;
    const auto combineLine = [&](std::size_t first) HWY_ATTR {
        if (streaming && ahead > 0 && first + ahead < n) {
            fetchToSecondLevel(a + first + ahead);
            fetchToSecondLevel(b + first + ahead);
        }
        for (std::size_t i = 0; i < line; i += hn::Lanes(tag)) {
            const auto x = hn::Load(tag, a + first + i);
            const auto y = hn::Load(tag, b + first + i);
            const auto z = operation == Operation::Add ? hn::Add(x, y) : hn::Mul(x, y);
            if constexpr (streaming)
                hn::Stream(z, tag, c + first + i);
            else
                hn::Store(z, tag, c + first + i);
        }
    };
    const std::size_t half = n / line / 2 * line;
    if (walk.inHalves)
        for (std::size_t first = 0; first < half; first += line) {
            combineLine(first);
            combineLine(first + half);
        }
    else
        for (std::size_t first = 0; first < 2 * half; first += line)
            combineLine(first);
    for (std::size_t i = 2 * half; i < n; ++i)
        c[i] = operation == Operation::Add ? a[i] + b[i] : a[i] * b[i];
    if constexpr (streaming)
        hwy::FlushStream();
}

template <class Real>
void combineAny(Operation operation, Walk walk, const Real* a, const Real* b, Real* c, std::size_t n) {
    using enum Operation;
    if (operation == Add)
        walk.streaming ? combineAll<Add, true>(walk, a, b, c, n) : combineAll<Add, false>(walk, a, b, c, n);
    else
        walk.streaming ? combineAll<Multiply, true>(walk, a, b, c, n) : combineAll<Multiply, false>(walk, a, b, c, n);
}

void combineFloats(Operation operation, Walk walk, const float* a, const float* b, float* c, std::size_t n) {
    combineAny(operation, walk, a, b, c, n);
}

void combineDoubles(Operation operation, Walk walk, const double* a, const double* b, double* c, std::size_t n) {
    combineAny(operation, walk, a, b, c, n);
}

} // namespace lanescope::elementwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lanescope::elementwise {

HWY_EXPORT(combineFloats);
HWY_EXPORT(combineDoubles);

void combine(Operation operation, Walk walk, const float* a, const float* b, float* c, std::size_t n) {
    HWY_DYNAMIC_DISPATCH(combineFloats)(operation, walk, a, b, c, n);
}

void combine(Operation operation, Walk walk, const double* a, const double* b, double* c, std::size_t n) {
    HWY_DYNAMIC_DISPATCH(combineDoubles)(operation, walk, a, b, c, n);
}

} // namespace lanescope::elementwise
#endif
