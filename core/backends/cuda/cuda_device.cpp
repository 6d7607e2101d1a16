#include "core/backends/cuda/cuda_objects.h"

#include "core/backends/cuda/nvrtc_compiler.h"
#include "core/backends/drivers.h"

namespace lanescope {
namespace cuda {
namespace {

std::uint64_t functionAttribute(CUfunction function, CUfunction_attribute which) {
    int value = 0;
    LS_CUDA(cuFuncGetAttribute, &value, which, function);
    return static_cast<std::uint64_t>(value);
}

KernelLimits kernelLimitsOf(CUfunction function, GroupShape group, const DeviceInfo& device) {
    KernelLimits limits{.groupThreads = functionAttribute(function, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
                        .localBytes = functionAttribute(function, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES),
                        .registers = functionAttribute(function, CU_FUNC_ATTRIBUTE_NUM_REGS)};
    const auto threads = static_cast<int>(group.threads());
    const double room = numberIn(device.properties, "max_threads_per_unit").value_or(0);
    if (int groups = 0;
        room > 0 && api().cuOccupancyMaxActiveBlocksPerMultiprocessor(&groups, function, threads, 0) == CUDA_SUCCESS)
        limits.occupancy = groups * threads / room;
    return limits;
}

class CudaDevice final : public Device {
public:
    CudaDevice(CUdevice device, std::size_t index)
        : Device(describe(index), limitsOf(device)),
          m_context(device),
          m_capability(10 * attribute(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
                       attribute(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)) {}
    ~CudaDevice() override { releaseKernels(); }

    std::optional<std::uint64_t> memoryFree() override { return freeMemory(); }

    std::unique_ptr<Buffer> makeBuffer(std::uint64_t bytes, Placement placement) override {
        if (bytes > limits().bufferBytes)
            refuseAllocation(bytes);
        return std::make_unique<CudaBuffer>(bytes, placement);
    }

    std::unique_ptr<Queue> makeQueue() override { return std::make_unique<CudaQueue>(limits().grid); }

private:
    std::unique_ptr<Kernel> build(const KernelSource& source) override {
        Translation translation = toCuda(source);
        if (translation.localBytes > limits().localBytes)
            return nullptr; // NVRTC would refuse it
        const std::string image = compile(translation.code, source.file, m_capability, driverVersion());
        CUmodule loaded = nullptr;
        LS_CUDA(cuModuleLoadData, &loaded, image.c_str());
        Module module(loaded, api().cuModuleUnload);
        CUfunction function = nullptr;
        LS_CUDA(cuModuleGetFunction, &function, loaded, translation.entry.c_str());
        return std::make_unique<CudaKernel>(std::move(module), function, source.group,
                                            kernelLimitsOf(function, source.group, info()),
                                            std::move(translation.parameterBytes));
    }

    PrimaryContext m_context;
    int m_capability;
};

/// It needs no driver. A capability that no GPU has gets the PTX of the one below it.
std::string compileToPtx(const KernelSource& source) {
    constexpr int justAboveAmpere = 81;
    constexpr int anyDriver = 99'000;
    return compile(toCuda(source).code, source.file, justAboveAmpere, anyDriver)
        .c_str(); // NOLINT(*-cstr): up to its NUL
}

OpenedDevice open(std::size_t index, ThreadPool& /*pool*/) {
    return OpenedDevice::of(std::make_unique<CudaDevice>(deviceAt(index), index));
}

} // namespace

CudaBuffer::CudaBuffer(std::uint64_t bytes, Placement placement) : Buffer(bytes) {
    if (placement == Placement::Device) {
        LS_CUDA(cuMemAlloc, &m_address, bytes);
        return;
    }
    void* host = nullptr;
    LS_CUDA(cuMemAllocHost, &host, bytes);
    m_pinned = {static_cast<std::byte*>(host), bytes};
    m_address = reinterpret_cast<CUdeviceptr>(host);
}

CudaBuffer::~CudaBuffer() {
    if (m_pinned.empty())
        m_api.cuMemFree(m_address);
    else
        m_api.cuMemFreeHost(m_pinned.data());
}

CudaKernel::CudaKernel(Module module, CUfunction function, GroupShape group, KernelLimits limits,
                       std::vector<std::size_t> parameterBytes)
    : Kernel(group, limits),
      m_module(std::move(module)),
      m_function(function),
      m_parameterBytes(std::move(parameterBytes)) {}

} // namespace cuda

Driver cudaDriver() {
    return {Backend::Cuda, cuda::list, cuda::open, cuda::compileToPtx};
}

} // namespace lanescope
