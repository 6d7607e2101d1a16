#include "kernels/framework/random.h"
#include <Random123/philox.h>
#include <limits>

namespace lanescope {
namespace {

/// A real is an odd multiple of 2^-digits, which its type holds exactly.
template <class T>
T fromBits(std::uint64_t bits) {
    if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(bits);
    } else {
        constexpr int digits = std::numeric_limits<T>::digits;
        constexpr auto scale = std::int64_t{1} << digits;
        const auto odd = static_cast<std::int64_t>(bits >> (64 - digits)) * 2 + 1 - scale;
        return static_cast<T>(odd) / static_cast<T>(scale);
    }
}

template <class T>
void fillFrom(std::span<T> values, RandomSource source, const ThreadPool& pool) {
    constexpr std::size_t wordsEach = sizeof(T) / 4;
    constexpr std::size_t perBlock = 4 / wordsEach;
    const auto low = [](std::uint64_t value) { return static_cast<std::uint32_t>(value); };
    const r123::Philox4x32::key_type key{{low(source.seed), low(source.seed >> 32)}};
    pool.forEachPart(values.size(), 4096, [&](std::uint64_t begin, std::uint64_t end) {
        for (std::uint64_t block = (source.first + begin) / perBlock; block * perBlock < source.first + end; ++block) {
            const auto words = r123::Philox4x32()({{low(block), low(block >> 32), source.stream, 0}}, key);
            for (std::size_t i = 0; i < perBlock; ++i)
                if (const std::uint64_t at = block * perBlock + i - source.first; at >= begin && at < end)
                    values[at] =
                        fromBits<T>(std::uint64_t{words[i * wordsEach]} << 32 | words[(i + 1) * wordsEach - 1]);
        }
    });
}

} // namespace

void fillUniform(std::span<float> values, RandomSource source, const ThreadPool& pool) {
    fillFrom(values, source, pool);
}

void fillUniform(std::span<double> values, RandomSource source, const ThreadPool& pool) {
    fillFrom(values, source, pool);
}

void fillUniform(std::span<std::uint32_t> values, RandomSource source, const ThreadPool& pool) {
    fillFrom(values, source, pool);
}

} // namespace lanescope
