// A kernel's printf. OpenCL and CUDA have their own. On Vulkan each call appends a record to a buffer: the number of
// its format, and then its values, in one word or two.

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace lanescope {

struct PrintFormat {
    struct Field {
        enum Type { Int, Uint, Long, Ulong, Float, Double };

        std::string before;     ///< plain text
        std::string conversion; ///< as the host's printf wants it for `type`, such as "%5lld"
        Type type = Int;

        bool isWide() const { return type == Long || type == Ulong || type == Double; }
    };

    std::vector<Field> fields;
    std::string after;

    /// From what stands between a string literal's quotes. Every floating field comes out as Float.
    /// Throws a std::invalid_argument that holds a conversion which is not supported.
    static PrintFormat parse(std::string_view literal);
    /// As a C string literal, with its quotes.
    std::string literal() const;
};

/// The text of the records, up to the first that is not whole.
std::string formatRecords(std::span<const PrintFormat> formats, std::span<const std::uint32_t> words);

} // namespace lanescope
