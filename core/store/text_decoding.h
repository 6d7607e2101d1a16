#pragma once

#include "core/model/text.h"
#include <optional>

namespace lanescope {

struct DecodedText {
    std::string text;
    std::optional<Text> warning; ///< names an encoding other than Unicode, since that is a guess
};

/// A text file as editors and spreadsheets save it, such as in UTF-16 or Latin-1, as UTF-8 with no byte order mark.
/// Throws a UsageError that gives `name`.
DecodedText decodeText(std::string_view bytes, const std::string& name);

} // namespace lanescope
