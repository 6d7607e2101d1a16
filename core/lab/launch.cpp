#include "core/lab/launch.h"
#include "core/model/arithmetic.h"
#include <algorithm>

namespace lanescope {
namespace {

GroupShape shapeIn(const Values& params, const char* key) {
    const auto found = params.find(key);
    const auto shape = found != params.end() ? parseShape(toString(found->second)) : std::nullopt;
    if (!shape)
        throw Error(Text(LS_TEXT("Core", "The launch has no %1."), key));
    return *shape;
}

Value valueOf(GroupShape shape) {
    return shape.y == 1 ? integer(shape.x) : Value(std::to_string(shape.x) + 'x' + std::to_string(shape.y));
}

} // namespace

std::optional<GroupShape> parseShape(std::string_view text) {
    constexpr std::uint32_t longestSide = 65536;
    const std::size_t times = text.find('x');
    const auto x = parseNumber<std::uint32_t>(text.substr(0, times)).value_or(0);
    const auto y = times == std::string_view::npos ? 1 : parseNumber<std::uint32_t>(text.substr(times + 1)).value_or(0);
    return std::min(x, y) >= 1 && std::max(x, y) <= longestSide ? std::optional(GroupShape{x, y}) : std::nullopt;
}

std::optional<Scalar> precisionOf(const KernelParameter& parameter) {
    if (const auto type = findScalar(&ScalarSpec::kernelType, parameter.type); type && specOf(*type).epsilon > 0)
        return type;
    return parameter.laneBytes() == 4U ? std::optional(Scalar::U32) : std::nullopt;
}

WorkloadSpec withKernel(WorkloadSpec spec, const UserKernel& kernel, const std::vector<std::string>& settings,
                        Catalogue catalogue) {
    if (spec.checkSize == 0) {
        std::vector<std::string> takers;
        for (const WorkloadSpec& other : catalogue)
            if (other.checkSize > 0)
                takers.push_back(other.id);
        throw UsageError(
            Text(LS_TEXT("Core", "\"%1\" takes no kernel. Choose from: %2."), spec.id, join(takers, ", ")));
    }
    std::string entry;
    for (const std::string& setting : settings)
        if (const auto parts = split(setting, "="); parts.size() == 2 && parts[0] == "entry")
            entry = parts[1];
    const KernelOutline outline = outlineOf(kernel, entry);

    if (spec.findVariant(customVariant) == nullptr)
        spec.variants.push_back({customVariant});
    const Value group =
        valueOf(outline.group.value_or(spec.sizeDimensions == 2 ? GroupShape{16, 16} : GroupShape{256}));
    spec.params.push_back({.name = "entry", .defaults = {outline.name}, .choices = {outline.name}});
    spec.params.push_back({.name = "group",
                           .defaults = {group},
                           .choices = outline.group ? std::vector{toString(group)} : std::vector<std::string>(),
                           .isShape = true});
    spec.params.push_back({.name = "per-thread", .defaults = {integer(1)}, .isShape = true});
    spec.params.push_back({.name = "shared", .min = 4, .max = 1 << 20});

    const auto buffer = std::ranges::find(outline.parameters, KernelParameter::Buffer, &KernelParameter::kind);
    if (buffer != outline.parameters.end())
        std::ranges::stable_partition(spec.precisions,
                                      [&](Scalar precision) { return precision == precisionOf(*buffer); });
    return spec;
}

bool isPlanar(const Values& params) {
    return valueIn<std::string>(params, "group") != nullptr;
}

KernelSource sourceOf(const UserKernel& kernel, const Values& params) {
    constexpr std::uint64_t sharedPerThread = 16;
    const GroupShape group = shapeIn(params, "group");
    const auto* entry = valueIn<std::string>(params, "entry");
    const auto* shared = valueIn<std::int64_t>(params, "shared");
    return {.file = kernel.file,
            .text = kernel.text,
            .entry = entry != nullptr ? *entry : "",
            .group = group,
            .sharedBytes = shared != nullptr ? static_cast<std::uint64_t>(*shared) : sharedPerThread * group.threads()};
}

Grid gridOf(const Values& params, std::uint64_t elements, std::uint64_t side) {
    const GroupShape group = shapeIn(params, "group");
    const GroupShape each = shapeIn(params, "per-thread");
    if (!isPlanar(params))
        return {divideUp(elements, group.x * each.threads())};
    return {divideUp(side, std::uint64_t{group.x} * each.x), divideUp(side, std::uint64_t{group.y} * each.y)};
}

} // namespace lanescope
