#include "core/dialect/dialect.h"

namespace lanescope {
namespace {

constexpr std::string_view openclPrelude = R"(#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef LS_INTEL_SHUFFLES
#define sub_group_shuffle_xor intel_sub_group_shuffle_xor
#endif
#ifdef LS_SUBGROUPS
#define get_lane_id() get_sub_group_local_id()
#else
#define get_lane_id() ((uint)(get_local_id(1) * get_local_size(0) + get_local_id(0)))
#endif
)";

} // namespace

std::string toOpenCl(const KernelSource& source) {
    std::string code(openclPrelude);
    for (const auto& [name, value] : source.defines)
        code.append("#define ").append(name).append(" ").append(value).append("\n");
    return code + "#line 1\n" + source.text;
}

} // namespace lanescope
