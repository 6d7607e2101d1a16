#pragma once

#include "core/model/point.h"
#include "core/model/text.h"

#include <functional>

namespace lanescope {

struct VariantSpec {
    std::string name;
    Text purpose;
};

/// A whole-number setting of a workload.
struct ParamSpec {
    std::string name;
    Text title;
    Text purpose;
    std::int64_t fallback = 0;
    std::int64_t min = 0;
    std::int64_t max = 0;
};

/// Everything that the window, the CLI, the self-test and the exports know about a workload.
struct WorkloadSpec {
    std::string id;
    Text title;
    Text purpose;
    Text sizeMeaning; ///< the title of the size axis
    std::vector<VariantSpec> variants;
    std::vector<Scalar> precisions = {Scalar::F32, Scalar::F64}; ///< the first is the default
    std::vector<ParamSpec> params;
    std::vector<std::uint64_t> quickSizes; ///< each device goes as far along these as suits it
    std::vector<std::uint64_t> classicSizes;
    std::vector<std::uint64_t> selftestSizes;
    std::uint64_t maxSize = 0; ///< 0: whatever fits
    int sizeDimensions = 1;    ///< the output has size^sizeDimensions elements
    bool recordsOrder = false; ///< its results carry `data.order`
    std::function<Work(const Point&)> work;

    bool hasVariant(std::string_view name) const;

    /// `tuned`, else `library`, else all of them.
    std::vector<std::string> defaultVariants() const;
    Values defaultParams() const;
};

using Catalogue = std::span<const WorkloadSpec>;

const WorkloadSpec* findWorkload(Catalogue catalogue, std::string_view id);

/// Throws a UsageError that lists the choices.
const WorkloadSpec& requireWorkload(Catalogue catalogue, std::string_view id);

} // namespace lanescope
