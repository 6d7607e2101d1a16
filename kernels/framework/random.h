#pragma once

#include "core/device/thread_pool.h"
#include <span>

namespace lanescope {

/// A place in one of a seed's endless sequences. An element depends only on the seed, the stream and its index (through
/// Philox4x32-10), so it is the same on every machine, for any number of threads and in any split.
struct RandomSource {
    std::uint64_t seed = 1;
    std::uint32_t stream = 0;
    std::uint64_t first = 0; ///< the index of the first element wanted
};

/// Uniform in (-1, 1), and never 0.
void fillUniform(std::span<float> values, RandomSource source, const ThreadPool& pool);
void fillUniform(std::span<double> values, RandomSource source, const ThreadPool& pool);
/// Uniform over all words.
void fillUniform(std::span<std::uint32_t> values, RandomSource source, const ThreadPool& pool);

} // namespace lanescope
