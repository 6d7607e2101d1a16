#pragma once

#include <string>

namespace lanescope {

/// A text file as editors and spreadsheets save it, in UTF-8 without a mark: from UTF-8, UTF-16 of either byte order,
/// or else Latin-1.
std::string decodeText(std::string_view bytes);

} // namespace lanescope
