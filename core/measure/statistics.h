#pragma once

#include "core/model/result.h"

namespace lanescope {

/// Interpolates between neighbours, as NumPy does. `values` must not be empty.
double quantile(std::vector<double> values, double fraction);

inline double median(std::vector<double> values) {
    return quantile(std::move(values), 0.5);
}

/// How far the median's 95% confidence interval reaches from it, as a share of it. It comes from order statistics and
/// assumes nothing about the distribution.
double medianUncertainty(std::vector<double> values);

Samples summarise(std::vector<Seconds> values);

} // namespace lanescope
