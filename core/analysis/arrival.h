#pragma once

#include "core/model/result.h"
#include <cmath>

namespace lanescope {

/// When one group was at work, in the ticks of the device's clock since the first began.
struct GroupSpan {
    std::uint32_t group = 0;
    std::uint32_t row = 0; ///< its compute unit, or where those are not told, the first row that was free
    double start = 0;
    double end = 0;
};

/// How the threads of one launch were mixed.
struct OrderProfile {
    double overtakenShare = 0;
    double lockstepRun = 1;         ///< the mean length of a run of consecutive threads with consecutive tickets
    std::size_t groupsInFlight = 1; ///< the most that had taken some tickets and not yet all
};

/// The order in which the threads of one launch took their tickets.
struct Arrival {
    std::vector<std::uint32_t> order;  ///< thread indices by ticket
    std::vector<std::uint32_t> ticket; ///< tickets by thread index
    // By thread index; empty where the API does not tell.
    std::vector<std::uint32_t> group;
    std::vector<std::uint32_t> lane;
    std::vector<std::uint32_t> unit;
    std::vector<std::uint32_t> began; ///< the low bits of the device's clock, before the thread's work
    std::vector<std::uint32_t> clock; ///< and as it took its ticket

    /// Empty unless the result is ok and its `data.order` is a permutation.
    static std::optional<Arrival> of(const Result& result);

    /// How many threads have arrived at a share of the way through the tickets.
    std::size_t arrivedAt(double share) const {
        return static_cast<std::size_t>(std::llround(share * static_cast<double>(order.size())));
    }
    std::size_t groupSize() const;
    /// The lanes that move together. It is the group's size where the API tells of no subgroups.
    std::size_t subgroupSize() const;
    /// How many threads arrived after a thread with a higher index.
    std::size_t overtaken() const;
    double overtakenShare() const { return static_cast<double>(overtaken()) / static_cast<double>(order.size()); }
    OrderProfile profile() const;
    /// Empty where the API tells no clock.
    std::vector<GroupSpan> groupSpans() const;
    Text describe() const;
};

/// The measure in which two launches differ most, in a sentence.
Text describeDifference(std::string_view nameOfA, const OrderProfile& a, std::string_view nameOfB,
                        const OrderProfile& b);

} // namespace lanescope
