#include "core/json/base64.h"

#include <array>

namespace lanescope {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr auto digitValues = [] {
    std::array<int, 256> values{};
    values.fill(-1);
    for (std::size_t i = 0; i < alphabet.size(); ++i)
        values[static_cast<unsigned char>(alphabet[i])] = static_cast<int>(i);
    return values;
}();

} // namespace

std::string toBase64(std::span<const std::byte> bytes) {
    std::string text;
    unsigned pending = 0;
    int bits = 0;
    for (const std::byte byte : bytes) {
        pending = pending << 8 | std::to_integer<unsigned>(byte);
        for (bits += 8; bits >= 6; bits -= 6)
            text += alphabet[pending >> (bits - 6) & 63];
    }
    if (bits > 0)
        text += alphabet[pending << (6 - bits) & 63];
    text.append((4 - text.size() % 4) % 4, '=');
    return text;
}

std::optional<std::vector<std::byte>> fromBase64(std::string_view text) {
    std::vector<std::byte> bytes;
    unsigned pending = 0;
    int bits = 0;
    for (const char digit : text.substr(0, text.find_last_not_of('=') + 1)) {
        const int value = digitValues[static_cast<unsigned char>(digit)];
        if (value < 0)
            return std::nullopt;
        pending = pending << 6 | static_cast<unsigned>(value);
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes.push_back(static_cast<std::byte>(pending >> bits & 255));
        }
    }
    return bytes;
}

} // namespace lanescope
