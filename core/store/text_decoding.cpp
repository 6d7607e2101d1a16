#include "core/store/text_decoding.h"
#include <algorithm>
#include <bit>

namespace lanescope {
namespace {

void appendUtf8(std::string& text, char32_t code) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((more == 0 ? 0 : 0xff80U >> more) | code >> 6 * more);
    for (int i = more - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code >> 6 * i & 0x3f));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[at + i]); };
        return static_cast<char32_t>(bigEndian ? byte(0) << 8 | byte(1) : byte(1) << 8 | byte(0));
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if (code >> 10 == 0x36 && at + 3 < bytes.size() && unitAt(at + 2) >> 10 == 0x37)
            code = 0x10000 + ((code & 0x3ff) << 10 | (unitAt(at += 2) & 0x3ff));
        else if (code >> 11 == 0x1b) // half of a pair
            code = 0xfffd;
        if (code != 0xfeff)
            appendUtf8(text, code);
    }
    return text;
}

bool isUtf8(std::string_view bytes) {
    int awaited = 0;
    for (const char byte : bytes) {
        const int ones = std::countl_one(static_cast<unsigned char>(byte));
        if ((ones == 1) != (awaited > 0) || ones > 4)
            return false;
        awaited = ones == 1 ? awaited - 1 : std::max(0, ones - 1);
    }
    return true; // a file that is cut off may end inside a character
}

} // namespace

std::string decodeText(std::string_view bytes) {
    const bool unmarked = bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[2] == 0) != (bytes[3] == 0);
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") || unmarked)
        return fromUtf16(bytes, bytes[0] == '\xfe' || bytes[0] == 0);
    if (bytes.starts_with("\xef\xbb\xbf"))
        bytes.remove_prefix(3);
    if (isUtf8(bytes))
        return std::string(bytes);
    std::string text;
    for (const char byte : bytes)
        appendUtf8(text, static_cast<unsigned char>(byte));
    return text;
}

} // namespace lanescope
