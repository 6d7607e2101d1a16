#include "core/analysis/search.h"
#include "core/measure/statistics.h"
#include "core/model/sizes.h"
#include "core/model/strings.h"
#include "core/model/units.h"
#include <algorithm>
#include <array>

namespace lanescope {

Knobs knobsOf(const Result& result) {
    Knobs knobs;
    for (const auto& [name, choices] : result.knobChoices)
        if (const auto* value = valueIn<std::int64_t>(result.tuning, name))
            knobs[name] = static_cast<std::uint64_t>(*value);
    return knobs;
}

std::optional<double> Search::gain() const {
    if (tries.size() <= 2 * playOffRounds)
        return std::nullopt;
    std::vector<double> ratios;
    for (std::size_t i = tries.size() - 2 * playOffRounds; i < tries.size(); i += 2) {
        const Result& holder = *tries[i];
        const Result& challenger = *tries[i + 1];
        if (holder.timing() == nullptr || challenger.timing() == nullptr || holder.tuning != tries.front()->tuning ||
            challenger.tuning != tries.back()->tuning || holder.tuning == challenger.tuning)
            return std::nullopt;
        ratios.push_back(holder.timing()->kernel.median / challenger.timing()->kernel.median);
    }
    return std::ranges::min(ratios) > 1 && median(ratios) > 1.03 ? std::optional(median(ratios)) : std::nullopt;
}

Text Search::describe(const DeviceNamer& nameOfDevice) const {
    const Result& first = *tries.front();
    const std::string subject =
        join(std::array<std::string_view, 3>{nameOfDevice(first.point.device), first.point.workload,
                                             nameOf(first.point.precision)},
             " ");
    if (const Text* reason = first.reason())
        return Text(LS_TEXT("Core", "%1 was not tuned. %2"), subject, *reason);
    if (first.knobChoices.empty())
        return Text(LS_TEXT("Core", "%1 has nothing to tune."), subject);
    if (const auto won = gain())
        return Text(LS_TEXT("Core", "%1 is %2 as fast at %3 with %4."), subject, formatQuantity(*won, Unit::Ratio),
                    formatSize(first.point.size), join(knobsOf(*tries.back()), ", ", [](const auto& knob) {
                        return knob.first + '=' + std::to_string(knob.second);
                    }));
    return Text(LS_TEXT("Core", "%1 found nothing clearly faster than its defaults (measurements: %2)."), subject,
                tries.size());
}

std::vector<Search> searchesIn(std::span<const Result> results) {
    std::vector<Search> searches;
    for (const Result& result : results) {
        if (searches.empty() || searches.back().tries.front()->point != result.point)
            searches.emplace_back();
        searches.back().tries.push_back(&result);
    }
    return searches;
}

} // namespace lanescope
