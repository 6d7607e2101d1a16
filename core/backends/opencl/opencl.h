#pragma once

// The OpenCL backend's own types. Outside this folder only library_opencl.cpp files may include this.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include "core/device/device.h"
#include <CL/opencl.hpp>
#include <functional>
#include <map>

namespace lanescope::opencl {

std::vector<cl::Device> findDevices();
DeviceInfo describe(const cl::Device& device, std::size_t index);
Limits limitsOf(const cl::Device& device);
std::vector<std::string> extensionsOf(const cl::Device& device);
/// `version` is the device's, such as "OpenCL 3.0".
std::string buildOptionsFor(std::span<const std::string> extensions, std::string_view version,
                            const KernelSource& source);
/// Intel's discrete GPUs, through its offline compiler.
std::unique_ptr<Device> imitate(const GpuTarget& target, const std::string& family);
std::optional<std::uint64_t> memoryFreeOn(const cl::Device& device);

/// Throws the error in our words: `too-large` if memory ran out.
[[noreturn]] void rethrow(const cl::Error& error);

template <class Call>
auto guarded(Call call) {
    try {
        return call();
    } catch (const cl::Error& error) {
        rethrow(error);
    }
}

class ClBuffer final : public Buffer {
public:
    ClBuffer(const cl::Context& context, cl::CommandQueue housekeeping, std::uint64_t bytes, Placement placement);
    ~ClBuffer() override;

    static ClBuffer& of(BufferRange range) { return static_cast<ClBuffer&>(*range.buffer); }

    std::span<std::byte> hostView() override { return m_mapped; }
    const cl::Buffer& handle() const { return m_handle; }

    /// The buffer itself or a sub-buffer, kept so that binding a range again costs nothing.
    const cl::Buffer& bindable(BufferRange range);

private:
    cl::CommandQueue m_housekeeping;
    cl::Buffer m_handle;
    std::span<std::byte> m_mapped;
    std::map<std::pair<std::uint64_t, std::uint64_t>, cl::Buffer> m_parts;
};

class ClKernel final : public Kernel {
public:
    ClKernel(cl::Kernel kernel, GroupShape group, KernelLimits limits)
        : Kernel(group, limits), m_handle(std::move(kernel)) {}

    /// Setting arguments changes the driver's object, not this handle to it.
    cl::Kernel handle() const { return m_handle; }

private:
    cl::Kernel m_handle;
};

class ClQueue final : public Queue {
public:
    ClQueue(const cl::Context& context, const cl::Device& device);
    ~ClQueue() override;

    void upload(BufferRange to, const std::byte* from) override;
    void download(std::byte* to, BufferRange from) override;
    void copy(BufferRange to, BufferRange from) override;
    void fill(BufferRange range, std::uint32_t word) override;
    void dispatch(const Kernel& kernel, Grid grid, const Arguments& arguments) override;
    void stamp() override;
    void waitFor(Queue& other) override;
    void flush() override;
    std::vector<Seconds> finish() override;

    /// Lets a library enqueue its commands, so that stamps cover all of them. It may set the event of its last one.
    void enqueueForeign(const std::function<void(cl_command_queue* queue, cl_event* last)>& enqueue);
    const cl::CommandQueue& handle() const { return m_queue; }

private:
    /// OpenCL has no timestamp command, and markers are not timed reliably. So a stamp is the end of the command
    /// before it, and the first stamp is the start of the command after it.
    struct Stamp {
        cl::Event event;
        bool atStart;
    };

    template <class Enqueue>
    void submit(Enqueue enqueue);

    cl::CommandQueue m_queue;
    bool m_simulated; ///< by Oclgrind
    cl::Buffer m_scratchWord;
    cl::Event m_last;
    std::vector<Stamp> m_stamps;
};

} // namespace lanescope::opencl
