#include "kernels/workloads/reduce/cub_module.h"
#include <cub/device/device_reduce.cuh>

int lanescopeCubSum(int type, const void* values, void* sum, std::int64_t count, void* workspace,
                    std::size_t* workspaceBytes, void* stream) {
    const auto add = [&](auto* typedSum) {
        using T = std::remove_pointer_t<decltype(typedSum)>;
        return cub::DeviceReduce::Sum(workspace, *workspaceBytes, static_cast<const T*>(values), typedSum, count,
                                      static_cast<cudaStream_t>(stream));
    };
    return type == 0   ? add(static_cast<float*>(sum))
           : type == 1 ? add(static_cast<double*>(sum))
                       : add(static_cast<unsigned*>(sum));
}
