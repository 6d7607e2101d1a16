#include "core/device/compiler_output.h"
#include "core/model/arithmetic.h"
#include "core/model/strings.h"
#include <ranges>

namespace lanescope {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::size_t nowhere = std::string_view::npos;

/// From the first `start` up to the next `end`, or to the end of the text. Empty if there is no `start`.
std::string_view sectionOf(std::string_view text, std::string_view start, std::string_view end) {
    const std::size_t first = text.find(start);
    return first == nowhere ? "" : text.substr(first, text.find(end, first + start.size()) - first);
}

std::optional<std::uint64_t> figureAfter(std::string_view text, std::string_view label) {
    const std::string_view section = sectionOf(text, label, "\n");
    const std::string_view rest = section.empty() ? "" : trimmed(section.substr(label.size()));
    return parseNumber<std::uint64_t>(rest.substr(0, rest.find_first_not_of(digits)));
}

std::optional<std::uint64_t> figureBefore(std::string_view text, std::string_view label) {
    const std::size_t end = text.find(label);
    const std::string_view front = text.substr(0, end == nowhere ? 0 : end);
    return parseNumber<std::uint64_t>(front.substr(front.find_last_not_of(digits) + 1));
}

int lineNumberAfter(std::string_view text, std::string_view label) {
    return static_cast<int>(std::min<std::uint64_t>(figureAfter(text, label).value_or(0), INT32_MAX));
}

/// Of one of our threads. A hardware thread runs `lanes` of them, and a buffer is for all of those unless it says not.
std::uint64_t bytesInBuffers(std::string_view kernel, std::uint64_t lanes) {
    constexpr std::string_view nextBuffer = "- type:";
    std::uint64_t bytes = 0;
    for (std::string_view rest = kernel.substr(std::min(kernel.size(), kernel.find("per_thread_memory_buffers:")));
         rest.find(nextBuffer) != nowhere;) {
        rest.remove_prefix(rest.find(nextBuffer) + nextBuffer.size());
        const std::string_view buffer = rest.substr(0, rest.find(nextBuffer));
        const bool isForOne = sectionOf(buffer, "is_simt_thread:", "\n").ends_with("true");
        bytes += divideUp(figureAfter(buffer, " size:").value_or(0), isForOne ? 1 : lanes);
    }
    return bytes;
}

} // namespace

MachineCode figuresInPtxasLog(std::string_view log, std::string_view entry) {
    const std::string_view account =
        sectionOf(log, "Compiling entry function '" + std::string(entry) + '\'', "Compiling entry function");
    if (account.empty())
        return {};
    return {.registers = figureBefore(account, " registers"),
            .spillBytes = figureBefore(account, " bytes stack frame"),
            .localBytes = figureBefore(account, " bytes smem").value_or(0)};
}

MachineCode figuresInZebin(std::string_view binary, std::string_view entry) {
    constexpr std::string_view nextKernel = "\n  - name:";
    for (std::string_view rest = sectionOf(binary, "kernels:\n", "kernels_misc_info:");
         rest.find(nextKernel) != nowhere;) {
        rest.remove_prefix(rest.find(nextKernel) + nextKernel.size());
        const std::string_view kernel = rest.substr(0, rest.find(nextKernel));
        const auto lanes = figureAfter(kernel, "simd_size:");
        if (trimmed(kernel.substr(0, kernel.find('\n'))) != entry || !(lanes > 0U))
            continue;
        return {.registers = figureAfter(kernel, "grf_count:"),
                .spillBytes = bytesInBuffers(kernel, *lanes),
                .localBytes = figureAfter(kernel, "slm_size:").value_or(0)};
    }
    return {};
}

std::vector<ListingLine> plainListing(std::string_view text) {
    std::vector<ListingLine> listing;
    for (const auto piece : std::views::split(text, '\n')) {
        const std::string_view line(piece.begin(), piece.end());
        if (const std::size_t last = line.find_last_not_of(std::string_view(" \t\r\0", 4)); last != nowhere)
            listing.push_back({replaced(line.substr(0, last + 1), "\t", "    ")});
    }
    return listing;
}

std::vector<ListingLine> listingOfSass(std::string_view text, std::string_view file) {
    const std::string inFile = std::string(file.substr(file.rfind('/') + 1)) + "\", line";
    std::vector<ListingLine> listing;
    int sourceLine = 0;
    bool placed = false; // a place is a run of lines: the innermost function first, and then its callers
    for (const ListingLine& line : plainListing(text)) {
        const std::string_view words = trimmed(line.text);
        if (words.starts_with("//## File")) {
            const int here = lineNumberAfter(words, inFile);
            sourceLine = placed ? sourceLine : here;
            placed = sourceLine > 0;
        } else if (words.starts_with("/*")) {
            placed = false;
            const std::size_t code = words.find("*/") + 2;
            const std::string_view instruction = trimmed(words.substr(code));
            listing.push_back({std::string(words.substr(0, code)) + ' ' + std::string(instruction), sourceLine});
        } else if (words.starts_with(".L") && words.ends_with(':')) {
            listing.push_back({std::string(words)});
        }
    }
    return listing;
}

std::vector<ListingLine> listingOfPtx(std::string_view text) {
    std::vector<ListingLine> listing;
    int sourceLine = 0;
    for (const ListingLine& line : plainListing(text.substr(0, text.find(".file")))) {
        const std::string_view words = trimmed(line.text);
        if (words.starts_with(".loc ") || words.starts_with(".loc\t")) {
            const std::vector<std::string> place = split(words, " ,");
            if (const int here = place.size() > 2 && place[1] == "1" ? parseNumber<int>(place[2]).value_or(0) : 0)
                sourceLine = here;
        } else if (!words.starts_with("//")) {
            listing.push_back({line.text, words.ends_with(';') && !words.starts_with('.') ? sourceLine : 0});
        }
    }
    return listing;
}

} // namespace lanescope
