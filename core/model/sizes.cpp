#include "core/model/sizes.h"
#include "core/model/strings.h"
#include "core/model/text.h"
#include <algorithm>
#include <array>
#include <bit>

namespace lanescope {
namespace {

struct Suffix {
    std::string_view spelling;
    int powerOfTen;
    int powerOfTwo;
};

constexpr std::array<Suffix, 8> suffixes{
    {{"T", 12, 0}, {"Ti", 0, 40}, {"G", 9, 0}, {"Gi", 0, 30}, {"M", 6, 0}, {"Mi", 0, 20}, {"k", 3, 0}, {"Ki", 0, 10}}};

/// Any product that passes the largest size stays just past it, so nothing can wrap around.
std::uint64_t scaled(std::uint64_t value, std::uint64_t factor, int times) {
    for (int i = 0; i < times; ++i)
        value = factor != 0 && value > largestSize / factor ? largestSize + 1 : value * factor;
    return value;
}

bool isDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

/// Reads one item exactly, without floating point, so that 1.1M is 1100000 and 1.5 is no size.
class SizeReader {
public:
    explicit SizeReader(std::string_view item) : m_item(trimmed(item)) {}

    std::uint64_t read() const {
        const std::string text = lowered(withoutGrouping());
        const bool negative = text.starts_with('-');
        const std::string_view magnitude = std::string_view(text).substr(negative ? 1 : 0);
        const std::uint64_t size =
            magnitude.find('^') != std::string_view::npos ? power(magnitude) : decimal(magnitude);
        if (negative || size == 0)
            throw UsageError(Text(LS_TEXT("Core", "\"%1\" is not a size: sizes start at 1."), m_item));
        if (size > largestSize)
            throw UsageError(Text(LS_TEXT("Core", "\"%1\" is above the largest size, 2^40."), m_item));
        return size;
    }

private:
    [[noreturn]] void refuse() const {
        throw UsageError(
            Text(LS_TEXT("Core", "\"%1\" is not a size. Write sizes as 1000000, 1e6, 1M, 1Mi, 64k or 2^20, as a "
                                 "range such as 1e3..1e7, or as classic, with commas between them."),
                 m_item));
    }

    /// Spaces must mark off threes, or "512 1024" would pass for one size.
    std::string withoutGrouping() const {
        const std::string spaced = replaced(replaced(m_item, "\u00a0", " "), "\u202f", " ");
        const auto groups = split(spaced, " ");
        for (std::size_t i = 1; i < groups.size(); ++i) {
            const bool isSuffix = i + 1 == groups.size() && groups[i].front() > '9';
            const bool isThousands = isDigits(groups[0]) && groups[0].size() <= 3 && groups[i].size() == 3;
            if (!isSuffix && !isThousands)
                refuse();
        }
        return replaced(join(groups, ""), "_", "");
    }

    int exponent(std::string_view text) const {
        const auto value = parseNumber<int>(text.starts_with('+') ? text.substr(1) : text);
        if (!value)
            refuse();
        return std::clamp(*value, -100, 100);
    }

    std::uint64_t power(std::string_view text) const {
        const auto caret = text.find('^');
        const auto base = parseNumber<std::uint64_t>(text.substr(0, caret));
        const int times = exponent(text.substr(caret + 1));
        if (!base)
            refuse();
        if (times < 0)
            refuseFraction();
        return scaled(1, *base, times);
    }

    std::uint64_t decimal(std::string_view text) const {
        const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
        const std::string_view tail = text.substr(number.size());
        const auto point = number.find('.');
        std::string digits(number);
        if (point != std::string_view::npos)
            digits.erase(point, 1);
        if (!isDigits(digits))
            refuse();
        // "1.000" is one to some people and a thousand to others.
        if (point != std::string_view::npos && tail.empty())
            refuseFraction();

        auto [spelling, tens, twos] = scaleOf(tail);
        tens -= point == std::string_view::npos ? 0 : static_cast<int>(digits.size() - point);
        for (; digits.size() > 1 && digits.back() == '0'; ++tens)
            digits.pop_back();
        std::uint64_t value = parseNumber<std::uint64_t>(digits).value_or(largestSize + 1);
        for (; tens < 0; ++tens) {
            const bool halvesScale = twos > 0;
            if (value % (halvesScale ? 5 : 10) != 0)
                refuseFraction();
            value /= halvesScale ? 5 : 10;
            twos -= halvesScale ? 1 : 0;
        }
        return scaled(scaled(value, 10, tens), 2, twos);
    }

    Suffix scaleOf(std::string_view tail) const {
        if (tail.empty())
            return {};
        if (tail.starts_with('e'))
            return {tail, exponent(tail.substr(1)), 0};
        for (const Suffix& suffix : suffixes)
            if (tail == lowered(suffix.spelling))
                return suffix;
        refuse();
    }

    [[noreturn]] void refuseFraction() const {
        throw UsageError(Text(LS_TEXT("Core", "\"%1\" is not a size: sizes are whole numbers."), m_item));
    }

    std::string_view m_item;
};

std::vector<std::uint64_t> parseItem(std::string_view item, const std::vector<std::uint64_t>& classic) {
    if (lowered(item) == "classic" && !classic.empty())
        return classic;
    const auto dots = item.find("..");
    if (dots == std::string_view::npos || dots == 0 || dots + 2 == item.size())
        return {parseSize(item)};
    const std::uint64_t first = parseSize(item.substr(0, dots));
    const std::uint64_t last = parseSize(item.substr(dots + 2));
    if (first > last)
        throw UsageError(Text(LS_TEXT("Core", "The range \"%1\" runs backwards: put the smaller size first."), item));
    return sizeRange(first, last);
}

} // namespace

std::uint64_t parseSize(std::string_view item) {
    return SizeReader(item).read();
}

std::vector<std::uint64_t> parseSizes(std::string_view list, const std::vector<std::uint64_t>& classic) {
    constexpr std::size_t longestList = 65536;
    if (list.size() > longestList)
        throw UsageError(Text(LS_TEXT("Core", "The list of sizes is longer than %1 characters."), longestList));
    std::vector<std::uint64_t> sizes;
    for (const std::string& item : split(list, ",;")) {
        if (!sizes.empty() && item.size() == 3 && item.front() == '0' && isDigits(item))
            throw UsageError(
                Text(LS_TEXT("Core", "In \"%1\" each comma starts another size, and \"%2\" is not one. Write "
                                     "thousands as 1000000, 1_000_000 or 1M."),
                     trimmed(list), item));
        const auto more = parseItem(item, classic);
        sizes.insert(sizes.end(), more.begin(), more.end());
    }
    if (sizes.empty())
        sizes.push_back(parseSize(list)); // throws, with the list of spellings
    std::ranges::sort(sizes);
    sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
    return sizes;
}

std::vector<std::uint64_t> sizeRange(std::uint64_t first, std::uint64_t last) {
    std::vector<std::uint64_t> sizes{first};
    if (std::has_single_bit(first) && std::has_single_bit(last)) {
        while (sizes.back() < last)
            sizes.push_back(sizes.back() * 2);
        return sizes;
    }
    for (std::uint64_t decade = 1; decade < last; decade *= 10)
        for (const std::uint64_t step : {decade, 2 * decade, 5 * decade})
            if (step > first && step < last)
                sizes.push_back(step);
    if (last != first)
        sizes.push_back(last);
    return sizes;
}

std::string formatSize(std::uint64_t size) {
    std::string shortest = std::to_string(size);
    for (const Suffix& suffix : suffixes) {
        const std::uint64_t unit = scaled(std::uint64_t{1} << suffix.powerOfTwo, 10, suffix.powerOfTen);
        const bool wouldPuzzle = suffix.powerOfTwo > 0 && size <= 65536; // people know 2048, not 2Ki
        if (size == 0 || size % unit != 0 || wouldPuzzle)
            continue;
        if (std::string spelled = std::to_string(size / unit).append(suffix.spelling); spelled.size() < shortest.size())
            shortest = std::move(spelled);
    }
    return shortest;
}

} // namespace lanescope
