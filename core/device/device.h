#pragma once

// What a workload's host code is written against, once for OpenCL, Vulkan and CUDA.

#include "core/device/limits.h"
#include "core/model/device_info.h"

#include "core/model/result.h"
#include <map>
#include <memory>

namespace lanescope {

enum class Placement {
    Device,
    Pinned,   ///< host memory that the device can copy from and to directly
    Uncached, ///< the same, but past the host's caches, which makes it slow for the host to read
};

class Buffer;

struct BufferRange {
    Buffer* buffer = nullptr;
    std::uint64_t offset = 0; ///< a multiple of Limits::offsetAlignment, if the range is bound to a kernel
    std::uint64_t bytes = 0;

    /// How much further a kernel can reach. Vulkan may drop a write past what is bound, and so hide an overrun.
    std::uint64_t guardBytes = 0;

    BufferRange part(std::uint64_t from, std::uint64_t length) const;
};

class Buffer {
public:
    explicit Buffer(std::uint64_t bytes) : m_bytes(bytes) {}
    virtual ~Buffer() = default;
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    BufferRange whole() { return {this, 0, m_bytes}; }

    /// The contents of a pinned buffer, for the host to use between a finish() and the next command. Else empty.
    virtual std::span<std::byte> hostView() = 0;

private:
    std::uint64_t m_bytes;
};

/// A kernel can be more limited than its device, by the registers or local memory that it needs.
struct KernelLimits {
    std::uint64_t groupThreads = 0;
    std::uint64_t localBytes = 0;
    std::optional<std::uint64_t> registers; ///< per thread
    std::optional<double> occupancy;
};

class Kernel {
public:
    Kernel(GroupShape group, KernelLimits limits) : m_group(group), m_limits(limits) {}
    virtual ~Kernel() = default;
    Kernel(const Kernel&) = delete;
    Kernel& operator=(const Kernel&) = delete;

    GroupShape group() const { return m_group; }
    KernelLimits limits() const { return m_limits; }
    const std::string& name() const { return m_name; }

private:
    friend class Device;

    std::string m_name;
    GroupShape m_group;
    KernelLimits m_limits;
};

/// For a pointer to local memory among the parameters of a kernel in OpenCL C, on OpenCL. Other APIs have it built in.
struct LocalMemory {
    std::uint64_t bytes = 0;
};

using Argument = std::variant<BufferRange, LocalMemory, std::uint32_t, std::int32_t, std::uint64_t, float, double>;
using Arguments = std::vector<Argument>;

/// The bytes of a scalar argument; empty for a buffer.
std::span<const std::byte> scalarBytes(const Argument& argument);

/// For the APIs that would pass on mismatched arguments without a word.
void requireMatch(const Arguments& arguments, std::span<const std::size_t> parameterBytes);

/// Commands run in the order given. Host memory that a command names must stay as it is until finish() returns.
/// Nothing waits for the device but finish(), and copies of unpinned memory while the driver stages them.
class Queue {
public:
    Queue() = default;
    virtual ~Queue() = default;
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;

    virtual void upload(BufferRange to, const std::byte* from) = 0;
    virtual void download(std::byte* to, BufferRange from) = 0;
    virtual void copy(BufferRange to, BufferRange from) = 0;

    /// The range must start and end at multiples of four bytes.
    virtual void fill(BufferRange range, std::uint32_t word) = 0;
    void launch(const Kernel& kernel, Grid grid, const Arguments& arguments);

    /// Notes the device's time at this place in the queue.
    virtual void stamp() = 0;

    /// Later commands start after all that `other`, of the same device, has been given so far.
    virtual void waitFor(Queue& other) = 0;

    /// Hands the commands so far to the device as a job of their own, so that no job runs into a watchdog.
    virtual void flush() = 0;

    /// Waits for every command, and returns the time of each stamp since the last finish(), counted from the first.
    virtual std::vector<Seconds> finish() = 0;

    /// Each kernel that it has been given, at its largest launch.
    std::vector<KernelUse> kernelsUsed() const;

protected:
    virtual void dispatch(const Kernel& kernel, Grid grid, const Arguments& arguments) = 0;

private:
    std::vector<std::pair<const Kernel*, std::uint64_t>> m_mostGroups;
};

class Device {
public:
    /// Applies `LANESCOPE_IMPOSE` to the limits.
    Device(DeviceInfo info, const Limits& limits);
    virtual ~Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    const DeviceInfo& info() const { return m_info; }
    const Limits& limits() const { return m_limits; }

    /// Now, and empty if the driver does not tell.
    virtual std::optional<std::uint64_t> memoryFree() = 0;

    /// Throws a `too-large` Refusal if the memory is not to be had.
    virtual std::unique_ptr<Buffer> makeBuffer(std::uint64_t bytes, Placement placement) = 0;
    virtual std::unique_ptr<Queue> makeQueue() = 0;

    /// Built once and kept. Null if its group or its local memory is more than this device or this kernel allows.
    const Kernel* tryKernel(const KernelSource& source);

    /// The same, but throws an `unsupported` Refusal instead.
    const Kernel& kernel(const KernelSource& source);

protected:
    /// May return null for a kernel that the driver refuses to build for lack of resources.
    virtual std::unique_ptr<Kernel> build(const KernelSource& source) = 0;

    /// For a backend's destructor, since kernels must go before the handles that they were made from.
    void releaseKernels() { m_kernels.clear(); }

private:
    DeviceInfo m_info;
    Limits m_limits;
    std::map<KernelSource, std::unique_ptr<Kernel>> m_kernels;
};

[[noreturn]] void refuseAllocation(std::uint64_t bytes);

} // namespace lanescope
