#include "core/backends/driver.h"
#include "core/backends/opencl/opencl.h"
#include "core/device/compiler_output.h"
#include "core/model/arithmetic.h"
#include "core/model/result.h"
#include "core/model/strings.h"
#include "core/platform/console.h"
#include "core/platform/driver_files.h"
#include "core/platform/load.h"
#include <random>

namespace lanescope {
namespace opencl {
namespace {

class ClDevice final : public Device {
public:
    ClDevice(const cl::Device& device, std::size_t index)
        : Device(describe(device, index), limitsOf(device)),
          m_device(device),
          m_context(device),
          m_housekeeping(m_context, device) {}

    std::optional<std::uint64_t> memoryFree() override {
        return guarded([&] { return memoryFreeOn(m_device); });
    }

    std::unique_ptr<Buffer> makeBuffer(std::uint64_t bytes, Placement placement) override {
        if (bytes > limits().bufferBytes)
            refuseAllocation(bytes);
        return guarded([&] { return std::make_unique<ClBuffer>(m_context, m_housekeeping, bytes, placement); });
    }

    /// NVIDIA's driver is the one that tells more, in the log of a build that its cache has not seen.
    MachineCode inspect(const Kernel& kernel, bool withListing) override {
        if (!isNvidia())
            return Device::inspect(kernel, withListing);
        return guarded([&] {
            KernelSource unseen = kernel.source();
            unseen.text += "\n// " + std::to_string(std::random_device()()) + '\n';
            const auto [program, entry] = programOf(unseen, " -cl-nv-verbose");
            MachineCode code = figuresInPtxasLog(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(m_device), entry);
            if (withListing) {
                const auto ptx = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
                code.language = "PTX";
                code.listing = listingOfPtx(std::string(ptx.begin(), ptx.end()));
            }
            return code;
        });
    }

private:
    bool has(std::string_view extension) const { return std::ranges::count(m_extensions, extension) > 0; }
    bool isNvidia() const { return has("cl_nv_compiler_options"); }

    std::unique_ptr<Queue> queueFor(QueueRole /*role*/) override {
        return guarded([&] { return std::make_unique<ClQueue>(m_context, m_device); });
    }

    /// With the kernel's name in it.
    std::pair<cl::Program, std::string> programOf(const KernelSource& source, const char* moreOptions = "") const {
        const Translation translation = toOpenCl(source, info().fp64);
        const cl::Program program(m_context, translation.code);
        const std::string options =
            buildOptionsFor(m_extensions, m_device.getInfo<CL_DEVICE_VERSION>(), source) + moreOptions;
        try {
            program.build({m_device}, options.c_str());
        } catch (const cl::BuildError&) {
            throw Error(Text(LS_TEXT("Core", "%1 did not compile: %2"), source.file,
                             trimmed(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(m_device))));
        }
        return {program, translation.entry};
    }

    std::unique_ptr<Kernel> build(const KernelSource& source) override {
        return guarded([&] {
            const auto [program, entry] = programOf(source);
            const cl::Kernel kernel(program, entry.c_str());
            // NVIDIA's driver gives 256 threads for every kernel. The build options have left room for the whole group.
            KernelLimits limits{.groupThreads = isNvidia()
                                                    ? source.group.threads()
                                                    : kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(m_device),
                                .localBytes = kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(m_device)};
            if (cl_ulong spilled = 0; info().kind == DeviceKind::Gpu && has("cl_intel_required_subgroup_size") &&
                                      clGetKernelWorkGroupInfo(kernel(), m_device(), CL_KERNEL_SPILL_MEM_SIZE_INTEL,
                                                               sizeof spilled, &spilled, nullptr) == CL_SUCCESS)
                limits.spillBytes =
                    divideUp(spilled, kernel.getWorkGroupInfo<CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>(m_device));
            if (isNvidia() || has("cl_amd_device_attribute_query")) // a 0 may only mean that the driver does not tell
                if (const cl_ulong inMemory = kernel.getWorkGroupInfo<CL_KERNEL_PRIVATE_MEM_SIZE>(m_device);
                    inMemory > 0)
                    limits.spillBytes = inMemory;
            return std::make_unique<ClKernel>(kernel, source.group, limits);
        });
    }

    cl::Device m_device;
    cl::Context m_context;
    cl::CommandQueue m_housekeeping;
    std::vector<std::string> m_extensions = extensionsOf(m_device);
};

std::vector<DeviceInfo> list() {
    return guarded([] {
        std::vector<DeviceInfo> all;
        for (const cl::Device& device : findDevices())
            all.push_back(describe(device, all.size()));
        return all;
    });
}

std::string compileOnly(const KernelSource& source) {
    std::optional<ClDevice> device;
    try {
        device.emplace(findDevices().front(), 0);
    } catch (const std::exception& error) {
        throw Refusal(Status::Unsupported, textOf(error));
    }
    try {
        device->kernel(source);
    } catch (const Refusal&) { // NOLINT(bugprone-empty-catch): it is too large for this device, and may suit another
    }
    return {};
}

OpenedDevice open(std::size_t index, ThreadPool& /*pool*/) {
    return guarded([&] { return OpenedDevice::of(std::make_unique<ClDevice>(findDevices().at(index), index)); });
}

} // namespace

void rethrow(const cl::Error& error) {
    if (error.err() == CL_MEM_OBJECT_ALLOCATION_FAILURE || error.err() == CL_OUT_OF_HOST_MEMORY)
        throw Refusal(Status::TooLarge, Text(LS_TEXT("Core", "The driver ran out of memory in %1."), error.what()));
    throw Error(Text(LS_TEXT("Core", "%1 failed with OpenCL error %2."), error.what(), error.err()));
}

ClBuffer::ClBuffer(const cl::Context& context, cl::CommandQueue housekeeping, std::uint64_t bytes, Placement placement)
    : Buffer(bytes),
      m_housekeeping(std::move(housekeeping)),
      m_handle(context, CL_MEM_READ_WRITE | (placement != Placement::Device ? CL_MEM_ALLOC_HOST_PTR : 0), bytes) {
    if (placement != Placement::Device) {
        void* mapped = m_housekeeping.enqueueMapBuffer(m_handle, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes);
        m_mapped = {static_cast<std::byte*>(mapped), bytes};
    } else { // drivers allocate lazily, and a failure should surface here
        m_housekeeping.enqueueFillBuffer(m_handle, cl_uchar{0xff}, 0, 1);
        m_housekeeping.finish();
    }
}

ClBuffer::~ClBuffer() {
    if (!m_mapped.empty()) {
        clEnqueueUnmapMemObject(m_housekeeping(), m_handle(), m_mapped.data(), 0, nullptr, nullptr);
        clFinish(m_housekeeping());
    }
}

const cl::Buffer& ClBuffer::bindable(BufferRange range) {
    if (range.bytes == whole().bytes)
        return m_handle;
    cl::Buffer& part = m_parts[{range.offset, range.bytes}];
    if (part() == nullptr) {
        const cl_buffer_region region{range.offset, range.bytes};
        part = m_handle.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region);
    }
    return part;
}

static void setUp() {
    provideKernelCache();
    // Left to the system, two of PoCL's threads can share a core for a whole point. It pins thread i to core i.
    if (mayUseEveryCore())
        setEnvironmentDefault("POCL_AFFINITY", "1");
}

} // namespace opencl

Driver openclDriver() {
    return {Backend::OpenCl, opencl::list, opencl::open, opencl::compileOnly, opencl::imitate, opencl::setUp};
}

} // namespace lanescope
