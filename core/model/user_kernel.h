#pragma once

#include "core/model/device_info.h"
#include "core/model/strings.h"

namespace lanescope {

inline std::optional<Language> languageOf(std::string_view file) {
    const std::size_t dot = file.rfind('.');
    const std::string ending = dot == std::string_view::npos ? "" : lowered(file.substr(dot + 1));
    return ending == "cuh" ? Language::Cuda : fromName<Language>(ending);
}

constexpr const char* customVariant = "custom";

/// The source of the variant `custom`.
struct UserKernel {
    std::string file; ///< without its folder. Its extension tells the language
    std::string text;

    Language language() const { return languageOf(file).value_or(Language::OpenCl); }
    bool operator==(const UserKernel&) const = default;
};

/// A fault that a sanitizer found, however many threads met it.
struct Finding {
    enum Kind { Race, OutOfBounds, Uninitialized, Barrier };

    Kind kind = Race;
    std::string hazard;     ///< of a race: RAW, WAR or WAW
    std::vector<int> lines; ///< for a race, the access that should come first and then the other
    Text message;

    bool operator==(const Finding&) const = default;
};
constexpr auto enumNames(Finding::Kind) {
    return names("race", "out-of-bounds", "uninitialized", "barrier");
}

} // namespace lanescope
