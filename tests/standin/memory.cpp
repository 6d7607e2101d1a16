#include "tests/standin/machine.h"
#include <cstring>
#include <map>
#include <sys/mman.h>

namespace standin {
namespace {

constexpr std::size_t page = 4096;
constexpr std::size_t arenaBytes = std::size_t{160} << 30; // address space only

std::map<CUdeviceptr, std::size_t> allocations;

char* arena() {
    static auto* const start =
        static_cast<char*>(mmap(nullptr, arenaBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
    return start;
}

char* pointerTo(CUdeviceptr address) {
    return arena() + (address - reinterpret_cast<CUdeviceptr>(arena()));
}

} // namespace

CUdeviceptr allocate(std::size_t bytes) {
    if (bytes > memoryBytes - bytesInUse())
        return 0;
    const CUdeviceptr end = allocations.empty() ? reinterpret_cast<CUdeviceptr>(arena()) + 16 * memoryBytes
                                                : allocations.rbegin()->first + allocations.rbegin()->second;
    const CUdeviceptr address = (end / page + 256) * page; // far enough that an overrun lands in no neighbour
    if (mprotect(pointerTo(address), bytes, PROT_READ | PROT_WRITE) != 0)
        return 0;
    std::memset(pointerTo(address), 0xfe, bytes);
    allocations[address] = bytes;
    return address;
}

bool release(CUdeviceptr address) {
    const auto found = allocations.find(address);
    if (found == allocations.end())
        return false;
    madvise(pointerTo(address), found->second, MADV_DONTNEED);
    mprotect(pointerTo(address), found->second, PROT_NONE);
    allocations.erase(found);
    return true;
}

std::size_t bytesInUse() {
    std::size_t used = 0;
    for (const auto& [address, bytes] : allocations)
        used += bytes;
    return used;
}

bool isAllocated(CUdeviceptr address, std::size_t bytes) {
    auto holder = allocations.upper_bound(address);
    if (holder == allocations.begin())
        return false;
    --holder;
    return address + bytes <= holder->first + holder->second;
}

bool isDeviceAddress(CUdeviceptr address) {
    return address - reinterpret_cast<CUdeviceptr>(arena()) < arenaBytes;
}

} // namespace standin
