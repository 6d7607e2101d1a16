#include "core/run/plan.h"

#include "core/model/sizes.h"
#include "core/model/strings.h"
#include "core/run/device_choice.h"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace lanescope {
namespace {

template <class T>
void addOnce(std::vector<T>& items, const T& item) {
    if (std::ranges::find(items, item) == items.end())
        items.push_back(item);
}

std::vector<std::string> chooseVariants(std::string_view list, const WorkloadSpec& spec) {
    std::vector<std::string> chosen;
    for (const std::string& name : split(list, ",;")) {
        if (name != "all" && !spec.hasVariant(name))
            throw UsageError(Text(LS_TEXT("Core", "%1 has no variant \"%2\". Choose from: %3, all."), spec.id, name,
                                  join(spec.variants, ", ", &VariantSpec::name)));
        for (const VariantSpec& variant : spec.variants)
            if (name == "all" || name == variant.name)
                addOnce(chosen, variant.name);
    }
    return chosen.empty() ? spec.defaultVariants() : chosen;
}

std::vector<Scalar> choosePrecisions(std::string_view list, const WorkloadSpec& spec) {
    std::vector<Scalar> chosen;
    for (const std::string& name : split(list, ",;")) {
        if (name != "all" && std::ranges::find(spec.precisions, name, nameOf<Scalar>) == spec.precisions.end())
            throw UsageError(Text(LS_TEXT("Core", "%1 has no precision \"%2\". Choose from: %3, all."), spec.id, name,
                                  join(spec.precisions, ", ", nameOf<Scalar>)));
        for (const Scalar precision : spec.precisions)
            if (name == "all" || name == nameOf(precision))
                addOnce(chosen, precision);
    }
    return chosen.empty() ? std::vector{spec.precisions.front()} : chosen;
}

std::vector<Value> integerValues(const ParamSpec& param, std::string_view list) {
    const auto outOfRange = [&](std::string_view item) {
        return UsageError(Text(LS_TEXT("Core", "\"%1\" will not do for %2: it takes whole numbers from %3 to %4."),
                               item, param.name, param.min, param.max));
    };
    std::vector<Value> values;
    for (const std::string& item : split(list, ",;")) {
        std::vector<std::uint64_t> numbers{0};
        try {
            if (item != "0")
                numbers = parseSizes(item);
        } catch (const UsageError&) {
            throw outOfRange(item);
        }
        for (const std::uint64_t number : numbers) {
            if (std::cmp_less(number, param.min) || std::cmp_greater(number, param.max))
                throw outOfRange(item);
            values.push_back(integer(number));
        }
    }
    return values;
}

std::vector<Value> cacheValues(std::string_view list) {
    std::vector<Value> values;
    for (const std::string& item : split(list, ",;")) {
        if (item != "warm" && item != "cold")
            throw UsageError(Text(LS_TEXT("Core", "\"%1\" will not do for cache. Choose from: warm, cold."), item));
        values.emplace_back(item);
    }
    return values;
}

std::vector<Value> valuesOf(const WorkloadSpec& spec, const std::string& key, std::string_view list) {
    if (key == "cache")
        return cacheValues(list);
    if (const auto param = std::ranges::find(spec.params, key, &ParamSpec::name); param != spec.params.end())
        return integerValues(*param, list);
    const std::string own = join(spec.params, "", [](const ParamSpec& param) { return param.name + ", "; });
    throw UsageError(Text(LS_TEXT("Core", "%1 has no param \"%2\". Choose from: %3."), spec.id, key, own + "cache"));
}

/// Every combination of the values given, over the workload's defaults.
std::vector<Values> chooseParams(const std::vector<std::string>& settings, const WorkloadSpec& spec) {
    std::map<std::string, std::vector<Value>> given;
    for (const std::string& setting : settings) {
        const auto equals = setting.find('=');
        const std::string list = equals == std::string::npos ? "" : setting.substr(equals + 1);
        if (split(list, ",;").empty())
            throw UsageError(Text(LS_TEXT("Core", "\"%1\" is not of the form KEY=VALUES."), setting));
        const std::string key(trimmed(setting.substr(0, equals)));
        for (const Value& value : valuesOf(spec, key, list))
            addOnce(given[key], value);
    }
    std::vector<Values> combinations{spec.defaultParams()};
    for (const auto& [key, values] : given) {
        std::vector<Values> extended;
        for (const Values& combination : combinations)
            for (const Value& value : values) {
                extended.push_back(combination);
                if (key != "cache" || value != Value(std::string("warm")))
                    extended.back()[key] = value;
            }
        combinations = std::move(extended);
    }
    return combinations;
}

std::uint64_t parseSeed(std::string_view text) {
    const auto seed = parseNumber<std::uint64_t>(trimmed(text));
    if (!seed || *seed >= std::uint64_t{1} << 53) // JSON readers that use doubles must get it back exactly
        throw UsageError(
            Text(LS_TEXT("Core", "\"%1\" is not a seed: give a whole number from 0 to below 2^53."), text));
    return *seed;
}

Seconds parseSeconds(std::string_view text, std::string_view what) {
    constexpr Seconds year = 365 * 24 * 3600;
    const auto seconds = parseNumber<double>(trimmed(text));
    if (!seconds || !(*seconds > 0) || *seconds > year)
        throw UsageError(
            Text(LS_TEXT("Core", "\"%1\" is not a %2: give seconds above 0, such as 0.5 or 60."), text, what));
    return *seconds;
}

void applySettings(Plan& plan, const RunRequest& request) {
    if (!request.seed.empty())
        plan.seed = parseSeed(request.seed);
    if (!request.budget.empty())
        plan.method.budget = parseSeconds(request.budget, "budget");
    if (!request.limit.empty())
        plan.method.limit = parseSeconds(request.limit, "limit");
}

} // namespace

Sweep makeSweep(const RunRequest& request, Catalogue catalogue) {
    const WorkloadSpec& spec = requireWorkload(catalogue, request.workload);
    const bool quick = request.sizes.empty();
    return {.workload = spec.id,
            .variants = chooseVariants(request.variants, spec),
            .precisions = choosePrecisions(request.precisions, spec),
            .params = chooseParams(request.settings, spec),
            .sizes = quick ? spec.quickSizes : parseSizes(request.sizes, spec.classicSizes),
            .quick = quick};
}

Plan makePlan(const RunRequest& request, Catalogue catalogue, const Inventory& inventory) {
    Plan plan{.sweeps = {makeSweep(request, catalogue)}, .together = request.together};
    plan.devices = chooseDevices(request.devices, inventory);
    applySettings(plan, request);
    if (!request.dumpFolder.empty()) {
        const Sweep& sweep = plan.sweeps.front();
        const std::size_t points = plan.devices.size() * sweep.variants.size() * sweep.precisions.size() *
                                   sweep.params.size() * sweep.sizes.size();
        if (points != 1)
            throw UsageError(
                Text(LS_TEXT("Core", "--dump writes the arrays of one point, but this run has %1. Choose one "
                                     "device, variant, size and precision."),
                     points));
        plan.method.dumpFolder = std::filesystem::absolute(request.dumpFolder).string();
    }
    return plan;
}

Plan makeSelftestPlan(const RunRequest& request, Catalogue catalogue, const Inventory& inventory) {
    Plan plan{.purpose = Purpose::Selftest,
              .devices = chooseDevices(request.devices.empty() ? "all" : request.devices, inventory),
              .method = {.limit = 600, .timed = false, .guards = true}, // generous: checkers are slow
              .together = true};
    applySettings(plan, request);
    if (!request.workload.empty())
        catalogue = Catalogue(&requireWorkload(catalogue, request.workload), 1);
    for (const WorkloadSpec& spec : catalogue) {
        RunRequest everything = request;
        everything.workload = spec.id;
        everything.variants = request.variants.empty() ? "all" : request.variants;
        everything.precisions = request.precisions.empty() ? "all" : request.precisions;
        Sweep sweep = makeSweep(everything, catalogue);
        if (std::exchange(sweep.quick, false))
            sweep.sizes = spec.selftestSizes;
        plan.sweeps.push_back(std::move(sweep));
    }
    return plan;
}

Plan makeTourPlan(std::vector<Sweep> sweeps, std::vector<DeviceInfo> devices) {
    return {.purpose = Purpose::Tour,
            .devices = std::move(devices),
            .sweeps = std::move(sweeps),
            .method = {.budget = 0.3}};
}

} // namespace lanescope
