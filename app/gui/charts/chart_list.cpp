#include "app/gui/charts/chart_list.h"
#include "core/model/choices.h"
#include <ranges>

namespace lanescope {

std::span<const ChartSpec* const> chartSpecs() {
#define LS_ADDRESS(spec) &spec,
    static constexpr std::array all{LS_CHARTS(LS_ADDRESS)};
    return all;
}

const ChartSpec* findChart(std::string_view id) {
    const auto found = std::ranges::find(chartSpecs(), id, &ChartSpec::id);
    return found != chartSpecs().end() ? *found : nullptr;
}

const ChartSpec& requireChart(std::string_view id, std::string_view what) {
    if (const ChartSpec* spec = findChart(id))
        return *spec;
    refuseChoice(id, what, join(chartSpecs(), ", ", &ChartSpec::id));
}

std::vector<const ChartSpec*> suitableCharts(const Run& run, const std::string& workload, Rank best, Rank worst) {
    ChartData data{run, workload};
    if (run.purpose == Purpose::Tune)
        data.kind = ChartData::Search;
    else if (data.any([](const Result& result) { return result.status() == Status::Unchecked; }))
        data.kind = ChartData::Unchecked;

    std::multimap<Rank, const ChartSpec*> ranked;
    for (const ChartSpec* spec : chartSpecs())
        if (const Rank rank = spec->suits != nullptr ? spec->suits(data) : Rank::Unsuited;
            rank >= best && rank <= worst)
            ranked.emplace(rank, spec);
    const auto specs = ranked | std::views::values;
    return {specs.begin(), specs.end()};
}

} // namespace lanescope
