#include "core/model/sizes.h"
#include "tests/fuzz/fuzz.h"

void readUntrusted(std::string_view bytes) {
    for (const std::uint64_t size : lanescope::parseSizes(bytes))
        if (size == 0 || size > lanescope::largestSize)
            std::abort();
}
