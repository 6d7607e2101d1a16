#pragma once

#include "core/device/thread_pool.h"

#include <span>

namespace lanescope {

/// Uniform in (-1, 1), and never 0. Element i depends only on the seed, the stream and i (through Philox4x32-10), so
/// it is the same on every machine and for any number of threads.
void fillUniform(std::span<float> values, std::uint64_t seed, std::uint32_t stream, const ThreadPool& pool);
void fillUniform(std::span<double> values, std::uint64_t seed, std::uint32_t stream, const ThreadPool& pool);

} // namespace lanescope
