// A segmented sieve on a wheel of 30: byte b has a bit for each of the eight numbers 30b + r that 2, 3 and 5 do not
// divide. A prime's multiples then repeat every p bytes, eight in each turn, always at the same places and bits.

#include "kernels/workloads/primes/cpu_sieve.h"
#include "core/model/arithmetic.h"
#include "kernels/workloads/primes/problem.h"
#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>

namespace lanescope::primes {
namespace {

constexpr std::array<std::uint32_t, 8> spokes{1, 7, 11, 13, 17, 19, 23, 29};
constexpr std::uint32_t segmentBytes = 256 * kibibyte; // stays in the second-level cache
constexpr std::uint32_t blockBytes = 32 * kibibyte;    // stays in the first, for primes with many turns in it
constexpr std::uint32_t largestInBlocks = 2048;
constexpr std::uint32_t largestInPattern = 17;
constexpr std::uint32_t patternBytes = 7 * 11 * 13 * 17;

std::uint8_t bitOf(std::uint64_t number) {
    return static_cast<std::uint8_t>(1 << (std::ranges::find(spokes, number % 30) - spokes.begin()));
}

/// One prime's place in the sieve.
class Crosser {
public:
    Crosser(std::uint32_t prime, std::uint64_t firstByte) : m_prime(prime) {
        for (std::size_t i = 0; i < spokes.size(); ++i) {
            const std::uint32_t multiple = prime * spokes[i];
            m_next[i] = static_cast<std::uint32_t>((multiple / 30 + prime - firstByte % prime) % prime);
            m_keep[i] = static_cast<std::uint8_t>(~bitOf(multiple));
        }
    }

    /// Clears its multiples in the next `length` bytes, the prime itself included. `spare` takes writes that fall
    /// beyond them, which is cheaper than a branch that cannot be predicted.
    void cross(std::uint8_t* bytes, std::uint32_t length, std::uint8_t* spare) {
        const auto next = m_next;
        const auto keep = m_keep;
        const std::uint32_t prime = m_prime;
        std::uint32_t turn = 0;
        for (; turn + prime <= length; turn += prime)
            for (std::size_t i = 0; i < next.size(); ++i)
                (bytes + turn)[next[i]] &= keep[i];
        for (std::size_t i = 0; i < next.size(); ++i) {
            const std::uint32_t at = turn + next[i];
            const std::uint32_t inside = at < length ? ~0U : 0U;
            *std::array{spare + i, bytes + (at & inside)}[inside & 1] &= keep[i];
            m_next[i] = at + (prime & inside) - length;
        }
    }

private:
    std::uint32_t m_prime;
    std::array<std::uint32_t, 8> m_next{}; ///< each below the prime
    std::array<std::uint8_t, 8> m_keep{};
};

/// From 7 on.
std::vector<std::uint32_t> primesUpTo(std::uint64_t largest) {
    std::vector<bool> composite(largest + 1);
    std::vector<std::uint32_t> primes;
    for (std::uint64_t n = 3; n <= largest; n += 2) {
        if (composite[n])
            continue;
        if (n >= 7)
            primes.push_back(static_cast<std::uint32_t>(n));
        for (std::uint64_t multiple = n * n; multiple <= largest; multiple += 2 * n)
            composite[multiple] = true;
    }
    return primes;
}

class Sieve {
public:
    /// The sieve loses its own primes, so it is given only the numbers above the largest of them.
    Sieve(Slice range, std::span<const std::uint32_t> primes) : m_range(range), m_pattern(patternBytes, 0xff) {
        std::array<std::uint8_t, 8> spare{};
        for (; !primes.empty() && primes.front() <= largestInPattern; primes = primes.subspan(1))
            Crosser(primes.front(), 0).cross(m_pattern.data(), patternBytes, spare.data());
        m_primes = primes;
    }

    std::uint64_t count(Slice bytes) const {
        std::vector<Crosser> crossers;
        std::vector<std::uint64_t> words(divideUp(std::min<std::uint64_t>(bytes.count, segmentBytes), 8));
        auto* segment = reinterpret_cast<std::uint8_t*>(words.data());
        std::array<std::uint8_t, 8> spare{};
        const auto small =
            static_cast<std::size_t>(std::ranges::upper_bound(m_primes, largestInBlocks) - m_primes.begin());
        std::uint64_t total = 0;
        for (std::uint64_t first = bytes.first; first < bytes.end(); first += segmentBytes) {
            const auto length = static_cast<std::uint32_t>(std::min<std::uint64_t>(segmentBytes, bytes.end() - first));
            while (crossers.size() < m_primes.size() &&
                   m_primes[crossers.size()] <= squareRootOf(30 * (first + length)))
                crossers.emplace_back(m_primes[crossers.size()], first);
            const auto inBlocks = std::span(crossers).first(std::min(small, crossers.size()));

            for (std::uint32_t block = 0; block < length; block += blockBytes) {
                const std::uint32_t blockLength = std::min(blockBytes, length - block);
                copyPattern(first + block, {segment + block, blockLength});
                for (Crosser& crosser : inBlocks)
                    crosser.cross(segment + block, blockLength, spare.data());
            }
            for (Crosser& crosser : std::span(crossers).subspan(inBlocks.size()))
                crosser.cross(segment, length, spare.data());

            segment[0] &= bitsInRange(first);
            segment[length - 1] &= bitsInRange(first + length - 1);
            std::fill(segment + length, segment + 8 * words.size(), 0);
            total += countBits(words);
        }
        return total;
    }

private:
    void copyPattern(std::uint64_t firstByte, std::span<std::uint8_t> to) const {
        for (std::size_t from = firstByte % patternBytes; !to.empty(); from = 0) {
            const std::size_t length = std::min(to.size(), patternBytes - from);
            std::memcpy(to.data(), &m_pattern[from], length);
            to = to.subspan(length);
        }
    }

    std::uint8_t bitsInRange(std::uint64_t byte) const {
        std::uint8_t bits = 0;
        for (const std::uint32_t spoke : spokes)
            if (const std::uint64_t number = 30 * byte + spoke; number > m_range.first && number <= m_range.end())
                bits |= bitOf(number);
        return bits;
    }

    /// In plain arithmetic, which the compiler vectorises; the baseline processor has no instruction for it.
    static std::uint64_t countBits(std::span<const std::uint64_t> words) {
        std::uint64_t total = 0;
        for (std::uint64_t bits : words) {
            bits -= bits >> 1 & 0x5555555555555555;
            bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
            bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
            bits += bits >> 8;
            bits += bits >> 16;
            total += (bits + (bits >> 32)) & 0x7f;
        }
        return total;
    }

    Slice m_range;
    std::vector<std::uint8_t> m_pattern; ///< the sieve after the smallest primes, which repeats
    std::span<const std::uint32_t> m_primes;
};

} // namespace

std::uint64_t countBySieve(Slice range, const ThreadPool& pool) {
    const std::uint64_t largest = std::max<std::uint64_t>(largestInPattern, squareRootOf(range.end()));
    const std::vector<std::uint32_t> primes = primesUpTo(largest);
    const auto inRange = [&](std::uint64_t prime) { return prime > range.first && prime <= range.end(); };
    std::atomic total = static_cast<std::uint64_t>(std::ranges::count_if(std::array{2U, 3U, 5U}, inRange) +
                                                   std::ranges::count_if(primes, inRange));
    const std::uint64_t after = std::max(range.first, largest);
    if (after >= range.end())
        return total;

    const Sieve sieve({after, range.end() - after}, primes);
    const std::uint64_t bytes = range.end() / 30 + 1 - after / 30;
    const std::uint64_t perTask = roundUp(divideUp(bytes, std::uint64_t{8} * pool.size()), blockBytes);
    pool.forEachTask(divideUp(bytes, perTask), [&](std::uint64_t task, unsigned /*thread*/) {
        total += sieve.count({after / 30 + task * perTask, std::min(perTask, bytes - task * perTask)});
    });
    return total;
}

} // namespace lanescope::primes
