#pragma once

// Reading what the vendors' compilers print.

#include "core/model/machine_code.h"

namespace lanescope {

/// From the account that NVIDIA's assembler gives of `entry` when it is verbose.
MachineCode figuresInPtxasLog(std::string_view log, std::string_view entry);

/// From the description of `entry` in a binary of Intel's, in the format "zebin".
MachineCode figuresInZebin(std::string_view binary, std::string_view entry);

// Lines of other files than `file`, such as the toolkit's headers, count as the line that they were inlined at.
/// From `nvdisasm --print-code --print-line-info-inline`.
std::vector<ListingLine> listingOfSass(std::string_view text, std::string_view file);
std::vector<ListingLine> listingOfPtx(std::string_view text);

/// For a compiler that tells no source lines.
std::vector<ListingLine> plainListing(std::string_view text);

} // namespace lanescope
