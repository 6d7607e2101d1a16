#pragma once

#include "core/model/text.h"
#include <cstdint>

/// What each target defines.
void readUntrusted(std::string_view bytes);

// NOLINTNEXTLINE(misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        readUntrusted({reinterpret_cast<const char*>(data), size});
    } catch (const lanescope::Error&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
    return 0;
}
