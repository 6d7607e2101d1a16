// CUB is a library of templates that only nvcc can build. So it is a module of its own, which the CUDA worker loads if
// the build made it.

#pragma once

#include <cstddef>
#include <cstdint>

/// Adds `count` values into `sum`, on `stream`. `type` is a Scalar's number. With no `workspace` it only sets
/// `workspaceBytes`. Returns a cudaError_t.
extern "C" int lanescopeCubSum(int type, const void* values, void* sum, std::int64_t count, void* workspace,
                               std::size_t* workspaceBytes, void* stream);
