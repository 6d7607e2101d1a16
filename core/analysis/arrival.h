#pragma once

#include "core/model/result.h"

namespace lanescope {

/// The order in which the threads of one launch took their tickets.
struct Arrival {
    std::vector<std::uint32_t> order;  ///< thread indices by ticket
    std::vector<std::uint32_t> ticket; ///< tickets by thread index

    // By thread index; empty where the API does not tell.
    std::vector<std::uint32_t> group;
    std::vector<std::uint32_t> lane;
    std::vector<std::uint32_t> unit;

    /// Empty unless the result is ok and its `data.order` is a permutation.
    static std::optional<Arrival> of(const Result& result);

    /// How many threads arrived after a thread with a higher index.
    std::size_t overtaken() const;
    double overtakenShare() const { return static_cast<double>(overtaken()) / static_cast<double>(order.size()); }
    Text describe() const;
};

} // namespace lanescope
