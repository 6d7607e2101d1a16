#pragma once

#include "core/model/names.h"
#include "core/model/strings.h"
#include "core/model/text.h"

namespace lanescope {

/// For a word that `what`, such as an option, cannot take.
[[noreturn]] inline void refuseChoice(std::string_view word, std::string_view what, std::string_view choices) {
    throw UsageError(Text(LS_TEXT("Core", "\"%1\" will not do for %2. Choose from: %3."), word, what, choices));
}

template <class Enum>
Enum choose(std::string_view word, std::string_view what) {
    if (const auto value = fromName<Enum>(word))
        return *value;
    refuseChoice(word, what, join(enumNames(Enum{}), ", "));
}

} // namespace lanescope
