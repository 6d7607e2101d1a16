#include "core/backends/opencl/opencl.h"

#include "core/backends/drivers.h"
#include "core/model/result.h"
#include "core/model/strings.h"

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

    std::unique_ptr<Queue> makeQueue() override {
        return guarded([&] { return std::make_unique<ClQueue>(m_context, m_device); });
    }

private:
    std::unique_ptr<Kernel> build(const KernelSource& source) override {
        return guarded([&] {
            const Translation translation = toOpenCl(source, info().fp64);
            const cl::Program program(m_context, translation.code);
            try {
                program.build({m_device}, buildOptionsFor(m_device).c_str());
            } catch (const cl::BuildError&) {
                throw Error(Text(LS_TEXT("Core", "%1 did not compile: %2"), source.file,
                                 trimmed(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(m_device))));
            }
            return std::make_unique<ClKernel>(cl::Kernel(program, translation.entry.c_str()), m_device, source.group);
        });
    }

    cl::Device m_device;
    cl::Context m_context;
    cl::CommandQueue m_housekeeping;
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
    device->tryKernel(source);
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

ClKernel::ClKernel(cl::Kernel kernel, const cl::Device& device, GroupShape group)
    : Kernel(group, {.groupThreads = kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device),
                     .localBytes = kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device)}),
      m_handle(std::move(kernel)) {}

} // namespace opencl

Driver openclDriver() {
    return {Backend::OpenCl, opencl::list, opencl::open, opencl::compileOnly};
}

} // namespace lanescope
