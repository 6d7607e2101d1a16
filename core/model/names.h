#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace lanescope {

// An enum gets names by declaring `enumNames(TheEnum)`, which returns them in the order of its values.

template <class... Names>
constexpr auto names(Names... all) {
    return std::array{std::string_view(all)...};
}

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
    return enumNames(Enum{})[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> fromName(std::string_view name) {
    constexpr auto all = enumNames(Enum{});
    for (std::size_t i = 0; i < all.size(); ++i)
        if (all[i] == name)
            return static_cast<Enum>(i);
    return std::nullopt;
}

template <class Enum>
constexpr auto allValues() {
    std::array<Enum, enumNames(Enum{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

} // namespace lanescope
