#include "core/analysis/comparison.h"
#include "core/analysis/speedup.h"
#include <algorithm>

namespace lanescope {
namespace {

bool usesOneDevice(const Run& run) {
    return std::ranges::all_of(
        run.results, [&](const Result& result) { return result.point.device == run.results.front().point.device; });
}

} // namespace

std::size_t Comparison::count(Pair::Call call) const {
    return static_cast<std::size_t>(std::ranges::count(pairs, call, &Pair::call));
}

Text Comparison::summary() const {
    if (pairs.empty())
        return Text(LS_TEXT("Core", "The two runs have no timed point in common."));
    if (count(Pair::Same) == pairs.size())
        return Text(LS_TEXT("Core", "The two runs are the same within noise, at every point that they share (%1)."),
                    pairs.size());
    return Text(LS_TEXT("Core", "Points at which B is faster: %1. Slower: %2. The same within noise: %3."),
                count(Pair::Faster), count(Pair::Slower), count(Pair::Same));
}

Comparison compareRuns(const Run& a, const Run& b) {
    const bool anyDevice = usesOneDevice(a) && usesOneDevice(b);
    const auto keyOf = [&](const Point& point) { // params go as text, since CSV does not tell 256 from 256.0
        return std::tuple(point.workload, point.variant, anyDevice ? "" : point.device, point.size, point.precision,
                          toString(point.params, "|"));
    };
    std::multimap<decltype(keyOf(Point())), const Result*> unpaired;
    for (const Result& result : b.results)
        if (result.timing() != nullptr)
            unpaired.emplace(keyOf(result.point), &result);

    Comparison comparison;
    for (const Result& ours : a.results) {
        if (ours.timing() == nullptr)
            continue;
        const auto [found, end] = unpaired.equal_range(keyOf(ours.point));
        if (found == end) {
            comparison.onlyInA.push_back(&ours);
            continue;
        }
        using enum Comparison::Pair::Call;
        const Result& theirs = *found->second;
        comparison.pairs.push_back({&ours, &theirs,
                                    clearlyFaster(theirs, ours, TimeBase::Kernel)   ? Faster
                                    : clearlyFaster(ours, theirs, TimeBase::Kernel) ? Slower
                                                                                    : Same});
        unpaired.erase(found);
    }
    for (const auto& [key, result] : unpaired)
        comparison.onlyInB.push_back(result);
    return comparison;
}

} // namespace lanescope
