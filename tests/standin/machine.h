#pragma once

// The stand-in's "GPU": its memory, and its way of running a grid.

#include "tests/standin/module_abi.h"
#include <cstddef>
#include <cuda.h>

namespace standin {

constexpr std::size_t memoryBytes = std::size_t{1} << 30;
constexpr unsigned multiprocessors = 4;

/// 0 if there is no room. New memory is not zero.
CUdeviceptr allocate(std::size_t bytes);
bool release(CUdeviceptr address);
std::size_t bytesInUse();

/// Whether the whole range lies in one allocation.
bool isAllocated(CUdeviceptr address, std::size_t bytes);

/// Whether the address is one that a kernel could reach from an allocation with a 32-bit index.
bool isDeviceAddress(CUdeviceptr address);

/// Runs every block to its end or to the first fault. Each thread of a kernel with barriers has a stack of its own, and
/// waits at a barrier until all of its block have reached the same one.
CUresult runGrid(Module& module, Index3 grid, Index3 block, void** parameters);

} // namespace standin
