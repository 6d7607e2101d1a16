#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lanescope {

constexpr std::uint64_t largestSize = std::uint64_t{1} << 40;

/// One size: `1000000`, `1e6`, `1M`, `1Mi`, `2^20`, `1_000_000` or `1 000 000`. Throws a UsageError that quotes it.
std::uint64_t parseSize(std::string_view item);

/// Sizes, ranges and the word `classic`, separated by commas or semicolons. The result ascends and has no repeats.
std::vector<std::uint64_t> parseSizes(std::string_view list, const std::vector<std::uint64_t>& classic = {});

/// Both ends and the steps between them: doublings if both are powers of two, else 1-2-5.
std::vector<std::uint64_t> sizeRange(std::uint64_t first, std::uint64_t last);

/// The shortest exact spelling, which parseSize reads back: `2048`, `50k`, `16Mi`, `1000003`.
std::string formatSize(std::uint64_t size);

} // namespace lanescope
