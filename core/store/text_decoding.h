#pragma once

#include <string>

namespace lanescope {

/// A text file as editors and spreadsheets save it, such as in UTF-16 or Latin-1, as UTF-8 with no byte order mark.
/// Throws a UsageError that gives `name`.
std::string decodeText(std::string_view bytes, const std::string& name);

} // namespace lanescope
