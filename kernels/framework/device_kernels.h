#pragma once

#include "core/device/device.h"

namespace lanescope {

inline Defines::value_type define(const char* name, std::integral auto value) {
    return {name, std::to_string(value)};
}

/// Builds the files under kernels/workloads/ for one device and precision. They get these macros:
///
///     real, real2, real4      the precision's type, such as float, and its vectors
///     wide, WIDTH             the vector that suits the device, and its number of elements
///     load_wide, store_wide   vload and vstore of that width, for *.opencl.cl
///     GROUP                   the number of threads in a group
///     index_t                 uint, or ulong for arrays that are too long for that
class KernelMaker {
public:
    KernelMaker(Device& device, Scalar precision, bool wideIndex = false)
        : m_device(device), m_precision(precision), m_wideIndex(wideIndex) {}

    Device& device() const { return m_device; }
    Scalar precision() const { return m_precision; }
    /// Whether the device is a CPU behind OpenCL, which wants the *.opencl.cl kernels.
    bool isCpuShaped() const { return m_device.limits().simdBytes > 0; }
    /// WIDTH: a register of such a CPU, or the 16 bytes that a GPU's thread can load at once.
    std::uint64_t width() const;
    /// An argument of type `real`.
    Argument real(double value) const;
    /// An argument of type `index_t`.
    Argument index(std::uint64_t value) const;

    KernelSource source(std::string_view file, std::string entry, GroupShape group, Defines defines = {}) const;
    /// Throws an `unsupported` Refusal if the device cannot run it.
    const Kernel& make(std::string_view file, std::string entry, GroupShape group, Defines defines = {}) const;
    /// In groups of `most` threads, or of the largest power of two below that which fits.
    const Kernel& inLargestGroup(std::string_view file, const std::string& entry, const Defines& defines = {},
                                 std::uint32_t most = 256) const;

private:
    Device& m_device;
    Scalar m_precision;
    bool m_wideIndex;
};

/// Enough groups for at least this many threads.
Grid gridFor(const Kernel& kernel, std::uint64_t threads);

} // namespace lanescope
