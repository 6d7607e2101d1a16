#include "kernels/exercises/starting_points.h"
#include "core/dialect/token.h"
#include "kernels/catalogue.h"
#include "kernels/framework/kernel_files.h"
#include <algorithm>
#include <map>
#include <ranges>

namespace lanescope {
namespace {

/// Those that every kernel gets, for f32 on a GPU.
constexpr std::string_view usualMacros = "real=float real2=float2 real4=float4 wide=float4 load_wide=vload4 "
                                         "store_wide=vstore4 number=uint index_t=uint WIDTH=4 GROUP=256 ";

} // namespace

StartingPoint newKernel(Language language) {
    const std::string file = "new." + std::string(nameOf(language));
    return {{file, std::string(kernelText("templates/" + file))}, "vector-add"};
}

StartingPoint builtInKernel(const std::string& path) {
    StartingPoint start{.workload = "scratch"};
    std::string ownMacros;
    for (const WorkloadSpec& spec : catalogue() | std::views::reverse) { // so that the first prevails
        for (const VariantSpec& variant : spec.variants)
            if (std::ranges::count(variant.kernels, path) > 0)
                ownMacros = spec.labMacros;
        if (const auto found = spec.labKernels.find(path); found != spec.labKernels.end())
            start = {.workload = spec.id, .settings = {found->second}};
    }
    const std::string_view text = kernelText(path);
    const dialect::Tokens tokens = dialect::tokenize(text);
    std::string macros;
    for (const std::string& macro : split(std::string(usualMacros) + ownMacros, " "))
        if (const auto parts = split(macro, "="); std::ranges::count(tokens, parts[0], &dialect::Token::text) > 0)
            macros += "#define " + parts[0] + ' ' + parts[1] + '\n';

    start.kernel = {path.substr(path.find('/') + 1), macros + (macros.empty() ? "" : "\n") + std::string(text)};
    return start;
}

} // namespace lanescope
