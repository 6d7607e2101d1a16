#pragma once

#include "core/model/value.h"
#include <span>

namespace lanescope::rasterize {

/// The answer for camera lists, which have a bit for each camera that sees a triangle. Equal lists have equal digests.
inline Values describeLists(std::span<const std::uint32_t> cameras) {
    std::uint32_t digest = 0x811c9dc5; // FNV-1a, over words
    std::int64_t visible = 0;
    for (const std::uint32_t bits : cameras) {
        digest = (digest ^ bits) * 0x01000193;
        visible += bits != 0 ? 1 : 0;
    }
    return {{"triangles", integer(cameras.size())}, {"visible", visible}, {"lists_digest", integer(digest)}};
}

} // namespace lanescope::rasterize
