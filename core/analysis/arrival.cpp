#include "core/analysis/arrival.h"

#include "core/model/units.h"

#include <limits>

namespace lanescope {

std::optional<Arrival> Arrival::of(const Result& result) {
    const auto words = [&](std::string_view name) {
        const auto found = result.data.find(name);
        auto all = found == result.data.end() ? std::vector<std::uint32_t>() : found->second.words();
        return all.size() == result.point.size ? all : std::vector<std::uint32_t>();
    };
    Arrival arrival{.order = words("order"), .group = words("group"), .lane = words("lane"), .unit = words("unit")};
    if (result.status() != Status::Ok || arrival.order.empty())
        return std::nullopt;

    constexpr auto none = std::numeric_limits<std::uint32_t>::max();
    arrival.ticket.assign(arrival.order.size(), none);
    for (std::uint32_t ticket = 0; ticket < arrival.order.size(); ++ticket) {
        const std::uint32_t thread = arrival.order[ticket];
        if (thread >= arrival.ticket.size() || arrival.ticket[thread] != none)
            return std::nullopt;
        arrival.ticket[thread] = ticket;
    }
    return arrival;
}

std::size_t Arrival::overtaken() const {
    std::size_t count = 0;
    std::uint32_t highest = 0;
    for (const std::uint32_t thread : order) {
        count += thread < highest ? 1 : 0;
        highest = std::max(highest, thread);
    }
    return count;
}

Text Arrival::describe() const {
    const std::size_t late = overtaken();
    if (late == 0)
        return Text(
            LS_TEXT("Core", "All %1 threads arrived in index order. Nothing promises that: try more threads or work."),
            order.size());
    return Text(LS_TEXT("Core", "%1 of %2 threads (%3%) were overtaken by a later one."), late, order.size(),
                formatNumber(100 * overtakenShare()));
}

} // namespace lanescope
