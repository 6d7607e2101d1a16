#pragma once

// What a GPU's compiler makes of a kernel, and the GPUs that can be compiled for without being there.

#include "core/model/result.h"

namespace lanescope {

/// A design of GPU. Kernels choose their shapes by a card's size, so one well-known card stands for each design.
struct GpuTarget {
    std::string_view name; ///< as its compiler has it
    Backend backend;
    std::string_view card;
    std::uint64_t computeUnits;
    /// The driver's names for it, where those are others. Releases differ, so they are tried in turn.
    std::vector<std::string> families;
};

std::span<const GpuTarget> gpuTargets();
const GpuTarget* findGpuTarget(std::string_view name);

struct ListingLine {
    std::string text;
    int sourceLine = 0; ///< 0 where the compiler does not tell

    bool operator==(const ListingLine&) const = default;
};

/// What the compiler does not tell is empty.
struct MachineCode {
    std::optional<std::uint64_t> registers;  ///< of a thread
    std::optional<std::uint64_t> spillBytes; ///< of a thread's own data, which is in memory and not in registers
    std::optional<std::uint64_t> localBytes; ///< of a group
    std::string language;                    ///< of the listing, such as SASS or PTX
    std::vector<ListingLine> listing;

    bool operator==(const MachineCode&) const = default;
};

/// One kernel that a point would launch, or why the point has none.
struct CompiledKernel {
    Point point;
    std::string file;
    std::string name;
    std::string shape; ///< its group, and the macros that tell it from others of its name
    MachineCode code;
    std::optional<NotPassed> refusal; ///< `unsupported` or `failed`

    Status status() const { return refusal ? refusal->status : Status::Ok; }
    bool operator==(const CompiledKernel&) const = default;
};

} // namespace lanescope
