#include "core/dialect/print_format.h"
#include "core/model/strings.h"
#include <algorithm>
#include <array>
#include <bit>
#include <fmt/format.h>
#include <stdexcept>
#include <utility>

namespace lanescope {
namespace {

using PrintField = PrintFormat::Field;

std::string unescaped(std::string_view literal) {
    constexpr std::string_view letters = "ntr\\\"'";
    constexpr std::string_view meanings = "\n\t\r\\\"'";
    std::string text;
    for (std::size_t i = 0; i < literal.size(); ++i) {
        if (literal[i] != '\\') {
            text += literal[i];
            continue;
        }
        const std::size_t known = ++i < literal.size() ? letters.find(literal[i]) : std::string_view::npos;
        if (known == std::string_view::npos)
            throw std::invalid_argument(std::string(literal.substr(i - 1, 2)));
        text += meanings[known];
    }
    return text;
}

/// Takes one conversion, which starts with %, off the front of `text`.
PrintField takeConversion(std::string_view& text) {
    constexpr std::size_t longestOptions = 8;
    const std::size_t optionsEnd = std::min(text.find_first_not_of("-+ #0123456789.", 1), text.size());
    const std::size_t letterAt = std::min(text.find_first_not_of('l', optionsEnd), text.size());
    const std::string_view options = text.substr(0, optionsEnd);
    const std::string_view letter = text.substr(letterAt, 1);
    const auto isAmong = [&](std::string_view letters) {
        return !letter.empty() && letters.find(letter) != std::string_view::npos;
    };
    if (!isAmong("dicuxXofFeEgG") || options.size() > longestOptions)
        throw std::invalid_argument(std::string(text.substr(0, letterAt + 1)));

    PrintField field;
    const bool wide = letterAt > optionsEnd && isAmong("diuxXo");
    if (isAmong("dic"))
        field.type = wide ? PrintField::Long : PrintField::Int;
    else if (isAmong("uxXo"))
        field.type = wide ? PrintField::Ulong : PrintField::Uint;
    else
        field.type = PrintField::Float;
    field.conversion = std::string(options) + (wide ? "ll" : "") + std::string(letter);
    text.remove_prefix(letterAt + 1);
    return field;
}

std::string formatField(const PrintField& field, std::uint64_t bits) {
    std::array<char, 512> text{};
    const auto print = [&](auto value) { std::snprintf(text.data(), text.size(), field.conversion.c_str(), value); };
    switch (field.type) {
    case PrintField::Int: print(static_cast<int>(bits)); break;
    case PrintField::Uint: print(static_cast<unsigned>(bits)); break;
    case PrintField::Long: print(static_cast<long long>(bits)); break;
    case PrintField::Ulong: print(static_cast<unsigned long long>(bits)); break;
    case PrintField::Float: print(double{std::bit_cast<float>(static_cast<std::uint32_t>(bits))}); break;
    case PrintField::Double: print(std::bit_cast<double>(bits)); break;
    }
    return text.data();
}

} // namespace

PrintFormat PrintFormat::parse(std::string_view literal) {
    const std::string whole = unescaped(literal);
    PrintFormat format;
    for (std::string_view text = whole; !text.empty();) {
        if (text.starts_with('%') && !text.starts_with("%%")) {
            format.fields.push_back(takeConversion(text));
            format.fields.back().before = std::exchange(format.after, {});
        } else {
            format.after += text.front();
            text.remove_prefix(text.starts_with('%') ? 2 : 1);
        }
    }
    return format;
}

std::string PrintFormat::literal() const {
    const auto escaped = [](const std::string& text) {
        return join(text, "", [](char c) {
            const bool plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
            return c == '%' ? "%%" : plain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
        });
    };
    return '"' + join(fields, "", [&](const Field& field) { return escaped(field.before) + field.conversion; }) +
           escaped(after) + '"';
}

std::string formatRecords(std::span<const PrintFormat> formats, std::span<const std::uint32_t> words) {
    std::string text;
    while (!words.empty() && words.front() < formats.size()) {
        const PrintFormat& format = formats[words.front()];
        std::string record;
        words = words.subspan(1);
        for (const PrintField& field : format.fields) {
            const std::size_t length = field.isWide() ? 2 : 1;
            if (words.size() < length)
                return text;
            record +=
                field.before + formatField(field, field.isWide() ? std::uint64_t{words[1]} << 32 | words[0] : words[0]);
            words = words.subspan(length);
        }
        text += record + format.after;
    }
    return text;
}

} // namespace lanescope
