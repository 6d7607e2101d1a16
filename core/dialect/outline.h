#pragma once

// What can be told of a user's kernel in any language, even one that is outside the portable subset.
#include "core/dialect/dialect.h"

namespace lanescope {

struct KernelParameter {
    enum Kind { Value, Buffer, Local };

    Kind kind = Value;
    std::string name;
    std::string type;        ///< of a lane: float, double, int, uint, long or ulong, or else as it was written
    std::uint64_t lanes = 1; ///< of a vector

    bool isWhole() const { return type == "int" || type == "uint" || type == "long" || type == "ulong"; }
    /// Empty for a type that is none of those.
    std::optional<std::uint64_t> laneBytes() const;
};

struct KernelOutline {
    std::string name;
    int line = 0;
    std::vector<KernelParameter> parameters;
    std::optional<GroupShape> group; ///< where the source fixes it
    int subgroupLine = 0;            ///< of its first use of subgroups; 0 for none
    std::string subgroupWord;
    bool asksSubgroupSize = false;

    /// As in Translation.
    std::vector<std::size_t> parameterBytes() const;
};

constexpr std::size_t longestKernelFile = 1 << 20;

/// Of the kernel called `entry`, or if that is empty of the first. Throws a DialectError.
KernelOutline outlineOf(const UserKernel& kernel, const std::string& entry = {});

} // namespace lanescope
