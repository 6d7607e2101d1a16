#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>

namespace lanescope {

struct HostMemory {
    std::optional<std::uint64_t> total;
    std::optional<std::uint64_t>
        available; ///< without swapping, and within this process's cgroup and address space limits
};

/// `root` is where /proc and /sys are, so that tests can supply their own.
HostMemory hostMemory(const std::filesystem::path& root = "/");

/// Page-aligned memory that starts untouched, in huge pages where the system offers them.
class Pages {
public:
    Pages() = default;
    explicit Pages(std::size_t bytes);

    std::span<std::byte> bytes() const { return {m_memory.get(), m_size}; }

private:
    struct Free {
        void operator()(std::byte* memory) const;
    };
    std::unique_ptr<std::byte, Free> m_memory;
    std::size_t m_size = 0;
};

} // namespace lanescope
