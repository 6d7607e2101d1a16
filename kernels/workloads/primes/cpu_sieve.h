#pragma once

#include "core/device/thread_pool.h"
#include "core/model/value.h"

namespace lanescope::primes {

/// The primes p with range.first < p ≤ range.end().
std::uint64_t countBySieve(Slice range, const ThreadPool& pool);

} // namespace lanescope::primes
