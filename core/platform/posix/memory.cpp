#include "core/platform/memory.h"
#include "core/model/arithmetic.h"
#include "core/model/strings.h"
#include "core/platform/files.h"
#include <algorithm>
#include <cstdlib>
#include <sys/mman.h>

namespace lanescope {
namespace fs = std::filesystem;
namespace {

std::optional<std::uint64_t> numberInFile(const fs::path& file) {
    return parseNumber<std::uint64_t>(trimmed(readFileIfPresent(file)));
}

std::optional<std::uint64_t> fieldIn(const fs::path& file, std::string_view key, std::uint64_t unit) {
    for (const std::string& line : split(readFileIfPresent(file), "\n"))
        if (const auto words = split(line, ": \t"); words.size() >= 2 && words[0] == key)
            return parseNumber<std::uint64_t>(words[1]).value_or(0) * unit;
    return std::nullopt;
}

struct CgroupLayout {
    const char* mount;
    const char* limit;
    const char* usage;
    const char* reclaimable;
};

constexpr CgroupLayout cgroupV1{"sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes",
                                "total_inactive_file"};
constexpr CgroupLayout cgroupV2{"sys/fs/cgroup", "memory.max", "memory.current", "inactive_file"};

/// A limit on any ancestor binds too.
void applyCgroup(HostMemory& memory, const fs::path& root, const CgroupLayout& layout, const fs::path& group) {
    for (fs::path level = group.relative_path();; level = level.parent_path()) {
        const fs::path folder = root / layout.mount / level;
        if (const auto limit = numberInFile(folder / layout.limit)) {
            const std::uint64_t usage = numberInFile(folder / layout.usage).value_or(0);
            const std::uint64_t reclaimable = fieldIn(folder / "memory.stat", layout.reclaimable, 1).value_or(0);
            const std::uint64_t room = *limit - std::min(*limit, usage - std::min(usage, reclaimable));
            memory.total = std::min(memory.total.value_or(*limit), *limit);
            memory.available = std::min(memory.available.value_or(room), room);
        }
        if (level.empty())
            return;
    }
}

} // namespace

HostMemory hostMemory(const fs::path& root) {
    HostMemory memory{.total = fieldIn(root / "proc/meminfo", "MemTotal", kibibyte),
                      .available = fieldIn(root / "proc/meminfo", "MemAvailable", kibibyte)};
    for (const std::string& line : split(readFileIfPresent(root / "proc/self/cgroup"), "\n")) {
        constexpr std::string_view v1Marker = ":memory:";
        if (line.starts_with("0::"))
            applyCgroup(memory, root, cgroupV2, line.substr(3));
        else if (const auto at = line.find(v1Marker); at != std::string::npos)
            applyCgroup(memory, root, cgroupV1, line.substr(at + v1Marker.size()));
    }
    for (const std::string& line : split(readFileIfPresent(root / "proc/self/limits"), "\n"))
        if (const auto cap = line.starts_with("Max address space") ? parseNumber<std::uint64_t>(split(line, " ").at(3))
                                                                   : std::nullopt) {
            const std::uint64_t room =
                *cap - std::min(*cap, fieldIn(root / "proc/self/status", "VmSize", kibibyte).value_or(0));
            memory.available = std::min(memory.available.value_or(room), room);
        }
    return memory;
}

Pages::Pages(std::size_t bytes) : m_size(bytes) {
    constexpr std::size_t hugePage = 2 * mebibyte;
    const std::size_t alignment = bytes >= hugePage ? hugePage : 4 * kibibyte;
    const std::size_t rounded = roundUp(std::max<std::size_t>(bytes, 1), alignment);
    m_memory.reset(static_cast<std::byte*>(std::aligned_alloc(alignment, rounded)));
    if (!m_memory)
        throw std::bad_alloc();
    if (alignment == hugePage)
        madvise(m_memory.get(), rounded, MADV_HUGEPAGE);
}

void Pages::Free::operator()(std::byte* memory) const {
    std::free(memory);
}

} // namespace lanescope
