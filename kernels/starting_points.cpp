#include "kernels/starting_points.h"

#include "core/dialect/token.h"
#include "kernels/catalogue.h"
#include <algorithm>
#include <map>

namespace lanescope {
namespace {

/// Values that go together, for f32 on a GPU.
constexpr std::string_view usualMacros =
    "real=float real2=float2 real4=float4 wide=float4 load_wide=vload4 store_wide=vstore4 number=uint index_t=uint "
    "WIDTH=4 "
    "GROUP=256 GROUP_SIDE=16 THREAD_SIDE=4 FETCHES=1 BLOCK_ROWS=6 BLOCK_VECTORS=2 PANELS_ACROSS=4 PANELS_DOWN=16 "
    "OPERATOR=+ VECTORS_PER_THREAD=2 ELEMENTS_PER_THREAD=64 STREAMING=0 WHOLE_NUMBERS=0 CHAINS=4 CLOCK=0 UNIT=0 "
    "FINE_ROOTS=16 FIRST=0 POINTS=4 RADIX=4 TRANSFORMS_PER_THREAD=8 PAIRS_PER_THREAD=8 PANEL=16 RUN=1";

} // namespace

StartingPoint newKernel(Language language) {
    const std::string file = "new." + std::string(nameOf(language));
    return {{file, std::string(kernelText("templates/" + file))}, "vector-add"};
}

StartingPoint builtInKernel(const std::string& path) {
    static const std::map<std::string, std::pair<const char*, const char*>> checked{
        {"elementwise/vector_add.cl", {"vector-add", "per-thread=1"}},
        {"elementwise/hadamard.cl", {"hadamard", "per-thread=1"}},
        {"elementwise/tuned.cl", {"vector-add", "per-thread=8"}},
        {"elementwise/tuned.opencl.cl", {"vector-add", "per-thread=64"}},
        {"matmul/naive.cl", {"matmul", "per-thread=1"}},
        {"matmul/tiled.cl", {"matmul", "per-thread=1"}}};
    const std::string_view text = kernelText(path);
    const dialect::Tokens tokens = dialect::tokenize(text);
    std::string macros;
    for (const std::string& macro : split(usualMacros, " "))
        if (const auto parts = split(macro, "="); std::ranges::count(tokens, parts[0], &dialect::Token::text) > 0)
            macros += "#define " + parts[0] + ' ' + parts[1] + '\n';

    StartingPoint start{{path.substr(path.find('/') + 1), macros + (macros.empty() ? "" : "\n") + std::string(text)},
                        "scratch"};
    if (const auto found = checked.find(path); found != checked.end())
        std::tie(start.workload, start.settings) =
            std::pair(found->second.first, std::vector<std::string>{found->second.second});
    return start;
}

} // namespace lanescope
