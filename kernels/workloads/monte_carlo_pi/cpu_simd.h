#pragma once

#include <array>
#include <cstdint>

namespace lanescope::monte_carlo_pi {

constexpr std::uint64_t philoxRounds = 10;
constexpr std::array<std::uint32_t, 2> philoxMultipliers{0xd2511f53, 0xcd9e8d57};

constexpr std::uint32_t roundKey(std::uint64_t seed, std::size_t word, std::uint64_t round) {
    constexpr std::array<std::uint32_t, 2> increments{0x9e3779b9, 0xbb67ae85};
    return static_cast<std::uint32_t>((seed >> 32 * word) + round * increments[word]);
}

/// A whole number of steps on every instruction set.
constexpr std::uint64_t pairsTogether = 64;

/// With the widest vectors that this processor has. `pairs` must be a multiple of pairsTogether.
std::uint64_t countWithVectors(std::uint64_t firstPair, std::uint64_t pairs, std::uint64_t seed);

} // namespace lanescope::monte_carlo_pi
