// An OpenCL layer that makes PoCL behave as the driver that POSE_AS names: `nvidia`, `amd` or `llvmpipe`.
//
// - As a GPU it has 48 KiB of local memory, and fails to build a kernel that declares more.
// - As a GPU it gives a first-level cache as the global one, and its place on the bus only through its maker's queries.
// - As NVIDIA's it gives 256 threads as every kernel's limit, and starts a larger group only if the build has bounded
// the
//   registers for it.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <array>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>
#include <string_view>

namespace {

constexpr cl_ulong localBytes = 48 * 1024;
constexpr std::string_view boundOption = "-cl-nv-maxrregcount=";

const cl_icd_dispatch* below;
cl_icd_dispatch ours;
std::map<cl_program, std::size_t> registersOf;

bool posesAs(std::string_view driver) {
    const char* chosen = std::getenv("POSE_AS");
    return chosen != nullptr && chosen == driver;
}

struct Answer {
    void* value;
    std::size_t* size;

    cl_int with(const void* bytes, std::size_t count) const {
        if (value != nullptr)
            std::memcpy(value, bytes, count);
        if (size != nullptr)
            *size = count;
        return CL_SUCCESS;
    }

    cl_int text(const std::string& words) const { return with(words.c_str(), words.size() + 1); }
    cl_int operator()(const auto& figure) const { return with(&figure, sizeof figure); }
};

cl_int deviceInfo(cl_device_id device, cl_device_info name, std::size_t room, void* value, std::size_t* size) {
    const Answer answer{value, size};
    if (posesAs("llvmpipe"))
        return name == CL_DEVICE_NAME ? answer.text("llvmpipe (LLVM 15.0.6, 256 bits)")
                                      : below->clGetDeviceInfo(device, name, room, value, size);
    constexpr cl_device_info busNv = 0x4008;
    constexpr cl_device_info slotNv = 0x4009;
    switch (name) {
    case CL_DEVICE_TYPE: return answer(cl_device_type{CL_DEVICE_TYPE_GPU});
    case CL_DEVICE_LOCAL_MEM_SIZE: return answer(localBytes);
    case CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: return answer(cl_ulong{16} * 1024);
    case CL_DEVICE_EXTENSIONS:
        return answer.text(posesAs("amd") ? "cl_khr_fp64 cl_amd_device_attribute_query"
                                          : "cl_khr_fp64 cl_nv_device_attribute_query cl_nv_compiler_options");
    case CL_DEVICE_TOPOLOGY_AMD:
        return answer(cl_device_topology_amd{.pcie = {.type = 1, .bus = static_cast<cl_char>(0xc3), .device = 2}});
    case busNv: return answer(cl_uint{0xc3});
    case slotNv: return answer(cl_uint{2} << 3);
    default: return below->clGetDeviceInfo(device, name, room, value, size);
    }
}

bool fitsLocalMemory(cl_program program) {
    std::array<cl_kernel, 16> kernels{};
    cl_uint count = 0;
    below->clCreateKernelsInProgram(program, kernels.size(), kernels.data(), &count);
    bool fits = true;
    for (cl_uint i = 0; i < count; ++i) {
        cl_ulong bytes = 0;
        below->clGetKernelWorkGroupInfo(kernels[i], nullptr, CL_KERNEL_LOCAL_MEM_SIZE, sizeof bytes, &bytes, nullptr);
        below->clReleaseKernel(kernels[i]);
        fits = fits && bytes <= localBytes;
    }
    return fits;
}

cl_int build(cl_program program, cl_uint count, const cl_device_id* devices, const char* asked,
             void (*notify)(cl_program, void*), void* data) {
    const std::string options = asked != nullptr ? asked : "";
    const std::size_t bound = options.find(boundOption);
    registersOf[program] = bound == std::string::npos ? 255 : std::stoul(options.substr(bound + boundOption.size()));
    const cl_int result = below->clBuildProgram(program, count, devices,
                                                options.substr(0, options.find("-cl-nv-")).c_str(), notify, data);
    return result == CL_SUCCESS && !posesAs("llvmpipe") && !fitsLocalMemory(program) ? CL_BUILD_PROGRAM_FAILURE
                                                                                     : result;
}

cl_int kernelInfo(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name, std::size_t room, void* value,
                  std::size_t* size) {
    return name == CL_KERNEL_WORK_GROUP_SIZE && posesAs("nvidia")
               ? Answer{value, size}(std::size_t{256})
               : below->clGetKernelWorkGroupInfo(kernel, device, name, room, value, size);
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const std::size_t* offset,
              const std::size_t* threads, const std::size_t* group, cl_uint count, const cl_event* awaited,
              cl_event* done) {
    cl_program program = nullptr;
    below->clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof(cl_program), static_cast<void*>(&program), nullptr);
    if (posesAs("nvidia") && group != nullptr && group[0] * (axes > 1 ? group[1] : 1) * registersOf[program] > 65536)
        return CL_OUT_OF_RESOURCES;
    return below->clEnqueueNDRangeKernel(queue, kernel, axes, offset, threads, group, count, awaited, done);
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

cl_int clGetLayerInfo(cl_layer_info name, std::size_t /*room*/, void* value, std::size_t* size) {
    return name == CL_LAYER_API_VERSION ? Answer{value, size}(cl_layer_api_version{CL_LAYER_API_VERSION_100})
                                        : CL_INVALID_VALUE;
}

cl_int clInitLayer(cl_uint /*entries*/, const cl_icd_dispatch* target, cl_uint* count,
                   const cl_icd_dispatch** dispatch) {
    below = target;
    ours.clGetDeviceInfo = deviceInfo;
    ours.clBuildProgram = build;
    ours.clGetKernelWorkGroupInfo = kernelInfo;
    ours.clEnqueueNDRangeKernel = launch;
    *count = sizeof ours / sizeof(void*);
    *dispatch = &ours;
    return CL_SUCCESS;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
