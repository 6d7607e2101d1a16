#include "core/json/fields.h"
#include "core/model/plan.h"
#include "core/model/strings.h"

namespace lanescope {
namespace {

Json sweepToJson(const Sweep& sweep) {
    return {{"workload", sweep.workload},
            {"variants", sweep.variants},
            {"precisions", listOf(sweep.precisions, nameOf<Scalar>)},
            {"params", listOf(sweep.params, [](const Values& params) { return toJson(params); })},
            {"sizes", sweep.sizes},
            {"quick", sweep.quick},
            {"default_variants", sweep.defaultVariants},
            {"devices", sweep.devices}};
}

Sweep sweepFromJson(const Json& json) {
    using Names = std::vector<std::string>;
    Sweep sweep{.workload = field<std::string>(json, "workload"),
                .variants = field<Names>(json, "variants"),
                .sizes = field<std::vector<std::uint64_t>>(json, "sizes"),
                .quick = field(json, "quick", false),
                .defaultVariants = field(json, "default_variants", false),
                .devices = field<Names>(json, "devices", {})};
    for (const std::string& name : field<Names>(json, "precisions")) {
        if (!fromName<Scalar>(name))
            refuseKey("precisions");
        sweep.precisions.push_back(*fromName<Scalar>(name));
    }
    for (const Json& params : member(json, "params"))
        sweep.params.push_back(valuesFromJson(params));
    return sweep;
}

} // namespace

Json toJson(const Plan& plan) {
    Json json = {{"purpose", nameOf(plan.purpose)},
                 {"devices", listOf(plan.devices, std::mem_fn(&DeviceInfo::id))},
                 {"sweeps", listOf(plan.sweeps, sweepToJson)},
                 {"seed", plan.seed},
                 {"together", plan.together},
                 {"shares", nameOf(plan.shares)},
                 {"untuned", plan.untuned},
                 {"search_budget", plan.searchBudget},
                 {"method", toJson(plan.method)}};
    for (const Plan& part : plan.parts)
        json["parts"].push_back(toJson(part));
    return json;
}

Plan planFromJson(const Json& json, std::span<const DeviceInfo> devices) {
    Plan plan{.purpose = field(json, "purpose", Purpose::Benchmark),
              .seed = field<std::uint64_t>(json, "seed", 1),
              .method = methodFromJson(member(json, "method")),
              .together = field(json, "together", false),
              .shares = field(json, "shares", Shares::Speed),
              .untuned = field(json, "untuned", false),
              .searchBudget = field(json, "search_budget", Plan().searchBudget)};
    for (const std::string& id : field<std::vector<std::string>>(json, "devices")) {
        const DeviceInfo* device = findDevice(devices, id);
        const auto joint = splitOver(split(id, "+"), plan.devices);
        if (device == nullptr && !joint)
            throw UsageError(Text(LS_TEXT("Core", "There is no device \"%1\". Choose from: %2."), id,
                                  join(devices, ", ", &DeviceInfo::id)));
        plan.devices.push_back(device != nullptr ? *device : *joint);
    }
    for (const Json& sweep : member(json, "sweeps"))
        plan.sweeps.push_back(sweepFromJson(sweep));
    for (const Json& part : member(json, "parts")) {
        if (!member(part, "parts").is_null())
            refuseKey("parts");
        plan.parts.push_back(planFromJson(part, devices));
    }
    return plan;
}

} // namespace lanescope
