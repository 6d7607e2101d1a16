#include "core/json/base64.h"
#include <algorithm>

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

namespace lanescope {

std::string toBase64(std::span<const std::byte> bytes) {
    std::string text(2 * bytes.size() + 8, '\0');
    base64_encodestate state;
    base64_init_encodestate(&state);
    int length = base64_encode_block(reinterpret_cast<const char*>(bytes.data()), static_cast<int>(bytes.size()),
                                     text.data(), &state);
    length += base64_encode_blockend(text.data() + length, &state);
    text.resize(static_cast<std::size_t>(length));
    std::erase(text, '\n');
    return text;
}

std::optional<std::vector<std::byte>> fromBase64(std::string_view text) {
    text = text.substr(0, text.find_last_not_of('=') + 1);
    if (std::ranges::any_of(text, [](char digit) { return base64_decode_value(digit) < 0; })) // libb64 would skip it
        return std::nullopt;
    std::vector<std::byte> bytes(text.size() + 1);
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(static_cast<std::size_t>(base64_decode_block(text.data(), static_cast<int>(text.size()),
                                                              reinterpret_cast<char*>(bytes.data()), &state)));
    return bytes;
}

} // namespace lanescope
