#include "core/analysis/arrival.h"
#include "core/model/units.h"
#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

namespace lanescope {

std::optional<Arrival> Arrival::of(const Result& result) {
    const auto words = [&](std::string_view name) {
        const auto found = result.data.find(name);
        auto all = found == result.data.end() ? std::vector<std::uint32_t>() : found->second.words();
        return all.size() == result.point.size ? all : std::vector<std::uint32_t>();
    };
    Arrival arrival{.order = words("order"),
                    .group = words("group"),
                    .lane = words("lane"),
                    .unit = words("unit"),
                    .began = words("began"),
                    .clock = words("clock")};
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

std::size_t Arrival::groupSize() const {
    const auto secondGroup = std::ranges::find_if(group, [&](std::uint32_t number) { return number != group.front(); });
    return group.empty() ? order.size() : static_cast<std::size_t>(secondGroup - group.begin());
}

std::size_t Arrival::subgroupSize() const {
    return lane.empty() ? groupSize() : std::min<std::size_t>(groupSize(), std::size_t{std::ranges::max(lane)} + 1);
}

OrderProfile Arrival::profile() const {
    const std::size_t size = groupSize();
    std::vector<std::size_t> arrived(order.size() / size + 1);
    OrderProfile profile{.overtakenShare = overtakenShare()};
    std::size_t runs = 0;
    std::size_t inFlight = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
        runs += i == 0 || order[i] != order[i - 1] + 1 ? 1U : 0U;
        const std::size_t number = order[i] / size;
        inFlight += arrived[number]++ == 0 ? 1U : 0U;
        profile.groupsInFlight = std::max(profile.groupsInFlight, inFlight);
        inFlight -= arrived[number] == std::min(size, order.size() - number * size) ? 1U : 0U;
    }
    profile.lockstepRun = static_cast<double>(order.size()) / static_cast<double>(runs);
    return profile;
}

std::vector<GroupSpan> Arrival::groupSpans() const {
    if (clock.empty() || began.empty())
        return {};
    // The clock wraps. Going by ticket, each reading is near the one before, and a thread's start near its end.
    const std::size_t size = groupSize();
    constexpr double never = std::numeric_limits<double>::max();
    std::vector<GroupSpan> spans((order.size() + size - 1) / size, {.start = never, .end = -never});
    double now = 0;
    for (std::uint32_t previous = order.front(); const std::uint32_t thread : order) {
        now += static_cast<std::int32_t>(clock[thread] - clock[std::exchange(previous, thread)]);
        GroupSpan& span = spans[thread / size];
        span = {static_cast<std::uint32_t>(thread / size), unit.empty() ? 0 : unit[thread],
                std::min(span.start, now - (clock[thread] - began[thread])), std::max(span.end, now)};
    }
    std::ranges::stable_sort(spans, {}, &GroupSpan::start);

    const double origin = spans.front().start;
    std::priority_queue<std::pair<double, std::uint32_t>, std::vector<std::pair<double, std::uint32_t>>, std::greater<>>
        freeFrom;
    for (GroupSpan& span : spans) {
        span.start -= origin;
        span.end -= origin;
        if (!unit.empty())
            continue;
        span.row = static_cast<std::uint32_t>(freeFrom.size());
        if (!freeFrom.empty() && freeFrom.top().first <= span.start) {
            span.row = freeFrom.top().second;
            freeFrom.pop();
        }
        freeFrom.emplace(span.end, span.row);
    }
    return spans;
}

Text describeDifference(std::string_view nameOfA, const OrderProfile& a, std::string_view nameOfB,
                        const OrderProfile& b) {
    const auto apart = [](double x, double y) { return std::abs(x - y) / std::max({x, y, 1e-9}); };
    const double inOrder =
        std::abs(a.overtakenShare - b.overtakenShare) < 0.02 ? 0 : apart(a.overtakenShare, b.overtakenShare);
    const double inRuns = apart(a.lockstepRun, b.lockstepRun);
    const double inFlight = apart(static_cast<double>(a.groupsInFlight), static_cast<double>(b.groupsInFlight));
    const double most = std::max({inOrder, inRuns, inFlight});
    if (most < 0.2)
        return Text(LS_TEXT("Core", "%1 and %2 mixed their threads to much the same degree."), nameOfA, nameOfB);
    if (most == inOrder)
        return Text(LS_TEXT("Core", "On %1, %2 of the threads arrived out of order; on %3, %4."), nameOfA,
                    formatQuantity(a.overtakenShare, Unit::Share), nameOfB,
                    formatQuantity(b.overtakenShare, Unit::Share));
    if (most == inRuns)
        return Text(
            LS_TEXT("Core", "On %1, neighbouring threads arrived together in runs of %2 on average; on %3, of %4."),
            nameOfA, formatNumber(a.lockstepRun), nameOfB, formatNumber(b.lockstepRun));
    return Text(LS_TEXT("Core", "On %1, up to %2 groups were taking tickets at once; on %3, %4."), nameOfA,
                a.groupsInFlight, nameOfB, b.groupsInFlight);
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
