#include "core/model/arithmetic.h"
#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/processor.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/reduce/cpu_simd.h"
#include "kernels/workloads/reduce/problem.h"
#include <atomic>

namespace lanescope::reduce {
namespace {

/// Halves are summed apart, which keeps the rounding error to the logarithm of the count.
template <class T, class Leaf>
T sumInHalves(std::span<const T> values, std::size_t leafLength, Leaf leaf) {
    if (values.size() <= leafLength)
        return leaf(values);
    const std::size_t half = roundUp(values.size() / 2, leafLength / 2);
    return sumInHalves(values.first(half), leafLength, leaf) + sumInHalves(values.subspan(half), leafLength, leaf);
}

/// Reals are added in fixed point, as atomic.cl explains.
template <class T>
T addAtomically(std::span<const T> values, const ThreadPool& pool) {
    std::atomic<std::int64_t> high = 0;
    std::atomic<std::uint64_t> low = 0;
    constexpr double scale = std::is_integral_v<T> ? 1 : 0x1p24;
    pool.forEachPart(values.size(), 1024, [&](std::uint64_t begin, std::uint64_t end) {
        for (const T value : values.subspan(begin, end - begin)) {
            const auto whole = static_cast<std::int64_t>(value * scale);
            high.fetch_add(whole, std::memory_order_relaxed);
            if constexpr (sizeof(T) > 4)
                low.fetch_add(static_cast<std::uint64_t>((value * scale - static_cast<double>(whole)) * scale),
                              std::memory_order_relaxed);
        }
    });
    if constexpr (std::is_integral_v<T>)
        return static_cast<T>(high);
    else
        return static_cast<T>((static_cast<double>(high) + static_cast<double>(low) / scale) / scale);
}

template <class T, class Leaf>
T addInParts(std::span<const T> values, const ThreadPool& pool, std::size_t leafLength, Leaf leaf) {
    constexpr std::uint64_t leastBytesPerThread = 64 * kibibyte; // a smaller part is done before a thread could wake
    std::atomic<std::conditional_t<std::is_integral_v<T>, T, double>> total = 0;
    pool.forEachPart(values.size(), leastBytesPerThread / sizeof(T), [&](std::uint64_t begin, std::uint64_t end) {
        total += sumInHalves(values.subspan(begin, end - begin), leafLength, leaf);
    });
    return static_cast<T>(total);
}

/// What keeps each design's prefetchers busiest. Four is the best on Zen 3.
Streams usualStreams() {
    switch (processorDesign()) {
    case ProcessorDesign::Zen4: return Streams::One;
    case ProcessorDesign::Zen5: return Streams::Two;
    default: return Streams::Four;
    }
}

class ReduceCpuTrial final : public CpuTrial {
public:
    explicit ReduceCpuTrial(const TrialRequest& request) : CpuTrial(request, makeProblem(request.point)) {
        if (point().variant == "shuffle")
            throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "This device has no subgroup shuffles.")));
    }

private:
    Computation bind() override {
        return withScalar(point().precision, [&]<class T>(T) -> Computation {
            const auto values = array(Values).as<const T>();
            T* sum = data<T>(Sum);
            if (point().variant == "atomic")
                return [=, this] { *sum = addAtomically(values, pool()); };
            if (point().variant == "tree")
                return [=, this] {
                    *sum = addInParts(values, pool(), 2, [](std::span<const T> pair) {
                        return pair.size() > 1 ? pair[0] + pair[1] : pair[0];
                    });
                };
            const auto streams =
                static_cast<Streams>(tuning().knob("streams", static_cast<std::uint64_t>(usualStreams()), {1, 2, 4}));
            return [=, this] {
                *sum = addInParts(values, pool(), 256 * kibibyte / sizeof(T),
                                  [streams](std::span<const T> leaf) { return sumWithVectors(leaf, streams); });
            };
        });
    }
};

const Registration registration("reduce", nullptr, construct<ReduceCpuTrial>);

} // namespace
} // namespace lanescope::reduce
