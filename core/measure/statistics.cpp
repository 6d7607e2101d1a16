#include "core/measure/statistics.h"
#include <algorithm>
#include <cmath>

namespace lanescope {

double quantile(std::vector<double> values, double fraction) {
    std::ranges::sort(values);
    const double position = fraction * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], position - std::floor(position));
}

double medianUncertainty(std::vector<double> values) {
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    // How many samples fall below the true median is binomial, with a standard deviation of sqrt(n) / 2.
    const auto rank = static_cast<std::size_t>(std::max(1.0, std::floor(count / 2 - 1.96 * std::sqrt(count) / 2)));
    const double middle = median(values);
    return std::max(middle - values[rank - 1], values[values.size() - rank] - middle) / middle;
}

Samples summarise(std::vector<Seconds> values) {
    return {.median = median(values),
            .min = std::ranges::min(values),
            .p25 = quantile(values, 0.25),
            .p75 = quantile(values, 0.75),
            .values = std::move(values)};
}

} // namespace lanescope
