#pragma once

#include <cstddef>
#include <cstdint>

namespace lanescope {

constexpr std::size_t cacheLine = 64; // in bytes

[[gnu::always_inline]] inline void fetchToSecondLevel(const void* address) {
    __builtin_prefetch(address, 0, 2);
}

/// The processors for which a CPU kernel has defaults of its own. They differ in their caches and prefetchers.
enum class ProcessorDesign : std::uint8_t {
    IntelAvx512,
    Zen4,
    Zen5, ///< or later
    Other,
};

inline ProcessorDesign processorDesign() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512vl")) {
        if (__builtin_cpu_is("intel"))
            return ProcessorDesign::IntelAvx512;
        if (__builtin_cpu_is("amd")) // family 19h also holds Zen 3, which has no AVX-512
            return __builtin_cpu_is("amdfam19h") ? ProcessorDesign::Zen4 : ProcessorDesign::Zen5;
    }
#endif
    return ProcessorDesign::Other;
}

} // namespace lanescope
