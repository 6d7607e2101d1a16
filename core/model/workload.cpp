#include "core/model/workload.h"

#include "core/model/strings.h"

#include <algorithm>

namespace lanescope {

bool WorkloadSpec::hasVariant(std::string_view name) const {
    return std::ranges::find(variants, name, &VariantSpec::name) != variants.end();
}

std::vector<std::string> WorkloadSpec::defaultVariants() const {
    for (const char* preferred : {"tuned", "library"})
        if (hasVariant(preferred))
            return {preferred};
    std::vector<std::string> all(variants.size());
    std::ranges::transform(variants, all.begin(), &VariantSpec::name);
    return all;
}

Values WorkloadSpec::defaultParams() const {
    Values defaults;
    for (const ParamSpec& param : params)
        defaults[param.name] = param.fallback;
    return defaults;
}

const WorkloadSpec* findWorkload(Catalogue catalogue, std::string_view id) {
    const auto found = std::ranges::find(catalogue, id, &WorkloadSpec::id);
    return found == catalogue.end() ? nullptr : &*found;
}

const WorkloadSpec& requireWorkload(Catalogue catalogue, std::string_view id) {
    if (const WorkloadSpec* spec = findWorkload(catalogue, id))
        return *spec;
    throw UsageError(Text(LS_TEXT("Core", "There is no workload \"%1\". Choose from: %2."), id,
                          join(catalogue, ", ", &WorkloadSpec::id)));
}

} // namespace lanescope
