#include "kernels/common/random.h"

#include <Random123/philox.h>

#include <algorithm>
#include <limits>

namespace lanescope {
namespace {

/// An odd multiple of 2^-digits, which the type holds exactly.
template <class Real>
Real fromBits(std::uint64_t bits) {
    constexpr int digits = std::numeric_limits<Real>::digits;
    constexpr auto scale = std::int64_t{1} << digits;
    const auto odd = static_cast<std::int64_t>(bits >> (64 - digits)) * 2 + 1 - scale;
    return static_cast<Real>(odd) / static_cast<Real>(scale);
}

template <class Real>
void fill(std::span<Real> values, std::uint64_t seed, std::uint32_t stream, const ThreadPool& pool) {
    constexpr std::size_t wordsEach = sizeof(Real) / sizeof(std::uint32_t);
    constexpr std::size_t perBlock = 4 / wordsEach;
    const auto low = [](std::uint64_t value) { return static_cast<std::uint32_t>(value); };
    const r123::Philox4x32::key_type key{{low(seed), low(seed >> 32)}};
    pool.forEachPart(values.size(), 4096, [&](std::uint64_t begin, std::uint64_t end) {
        for (std::uint64_t first = begin; first < end; first += perBlock) {
            const std::uint64_t block = first / perBlock;
            const auto words = r123::Philox4x32()({{low(block), low(block >> 32), stream, 0}}, key);
            for (std::size_t i = 0; i < perBlock && first + i < end; ++i)
                values[first + i] =
                    fromBits<Real>(std::uint64_t{words[i * wordsEach]} << 32 | words[(i + 1) * wordsEach - 1]);
        }
    });
}

} // namespace

void fillUniform(std::span<float> values, std::uint64_t seed, std::uint32_t stream, const ThreadPool& pool) {
    fill(values, seed, stream, pool);
}

void fillUniform(std::span<double> values, std::uint64_t seed, std::uint32_t stream, const ThreadPool& pool) {
    fill(values, seed, stream, pool);
}

} // namespace lanescope
