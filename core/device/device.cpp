#include "core/device/device.h"

#include "core/model/result.h"
#include "core/model/units.h"
#include "core/platform/console.h"

#include <algorithm>

namespace lanescope {

BufferRange BufferRange::part(std::uint64_t from, std::uint64_t length) const {
    if (from > bytes || length > bytes - from)
        throw std::out_of_range("a range reaches past its buffer");
    return {buffer, offset + from, length, from + length == bytes ? guardBytes : 0};
}

std::span<const std::byte> scalarBytes(const Argument& argument) {
    return std::visit(
        []<class Held>(const Held& held) -> std::span<const std::byte> {
            if constexpr (std::is_arithmetic_v<Held>)
                return std::as_bytes(std::span(&held, 1));
            else
                return {};
        },
        argument);
}

void requireMatch(const Arguments& arguments, std::span<const std::size_t> parameterBytes) {
    if (!std::ranges::equal(arguments, parameterBytes, {}, [](const Argument& a) { return scalarBytes(a).size(); }))
        throw Error(Text(LS_TEXT("Core", "The arguments of a launch do not match the kernel's parameters.")));
}

void Queue::launch(const Kernel& kernel, Grid grid, const Arguments& arguments) {
    auto seen = std::ranges::find_if(m_mostGroups, [&](const auto& entry) { return entry.first == &kernel; });
    if (seen == m_mostGroups.end())
        seen = m_mostGroups.emplace(seen, &kernel, 0);
    seen->second = std::max(seen->second, grid.x * grid.y);
    dispatch(kernel, grid, arguments);
}

std::vector<KernelUse> Queue::kernelsUsed() const {
    std::vector<KernelUse> uses;
    uses.reserve(m_mostGroups.size());
    for (const auto& [kernel, groups] : m_mostGroups)
        uses.push_back({kernel->name(), groups, kernel->group().threads(), kernel->limits().localBytes,
                        kernel->limits().registers, kernel->limits().occupancy});
    return uses;
}

Device::Device(DeviceInfo info, const Limits& limits)
    : m_info(std::move(info)), m_limits(impose(limits, environmentValue("LANESCOPE_IMPOSE").value_or(""))) {
    if (m_info.backend != Backend::OpenCl) // the CPU-shaped kernels are in OpenCL C alone
        m_limits.simdBytes = 0;
}

const Kernel* Device::tryKernel(const KernelSource& source) {
    if (!m_limits.allows(source.group))
        return nullptr;
    auto found = m_kernels.find(source);
    if (found == m_kernels.end()) {
        found = m_kernels.emplace(source, build(source)).first;
        if (found->second)
            found->second->m_name = source.entry;
    }
    const Kernel* built = found->second.get();
    const bool fits = built != nullptr && source.group.threads() <= built->limits().groupThreads &&
                      built->limits().localBytes <= m_limits.localBytes;
    return fits ? built : nullptr;
}

const Kernel& Device::kernel(const KernelSource& source) {
    if (const Kernel* built = tryKernel(source))
        return *built;
    throw Refusal(
        Status::Unsupported,
        Text(LS_TEXT("Core", "This device cannot run %1 in groups of %2 threads: it allows at most %3 threads and %4 "
                             "of local memory, and a kernel's own limits can be lower."),
             source.entry, source.group.threads(), m_limits.groupThreads, formatBytes(m_limits.localBytes)));
}

void refuseAllocation(std::uint64_t bytes) {
    throw Refusal(Status::TooLarge,
                  Text(LS_TEXT("Core", "The driver has no room for a buffer of %1."), formatBytes(bytes)));
}

} // namespace lanescope
