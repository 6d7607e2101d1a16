#include "kernels/framework/npy.h"
#include "core/model/arithmetic.h"
#include "core/model/strings.h"
#include "core/platform/files.h"
#include <bit>
#include <fmt/core.h>

namespace lanescope {

void writeNpy(const std::filesystem::path& path, Scalar type, bool complex, const std::vector<std::uint64_t>& shape,
              std::span<const std::byte> bytes) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::string_view magic("\x93NUMPY\x01\x00", 8);
    constexpr std::size_t lengthBytes = 2;
    std::string description =
        fmt::format("{{'descr': '<{}{}', 'fortran_order': False, 'shape': ({}), }}",
                    complex ? 'c' : specOf(type).numpyType.front(), bytesOf(type) * (complex ? 2 : 1),
                    join(shape, " ", [](std::uint64_t extent) { return std::to_string(extent) + ','; }));
    const std::size_t length =
        roundUp(magic.size() + lengthBytes + description.size() + 1, 64) - magic.size() - lengthBytes;
    description.resize(length - 1, ' ');

    OutputFile file(path);
    file.write(
        fmt::format("{}{}{}{}\n", magic, static_cast<char>(length & 255), static_cast<char>(length >> 8), description));
    file.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

} // namespace lanescope
