#pragma once

#include "core/model/result.h"

namespace lanescope {

/// Reads what resultsCsv() writes, also after a spreadsheet has saved it in its own way. `text` is UTF-8.
/// It gives one run, or one for each machine where the exports of several were joined.
/// Throws a UsageError that gives `name`, the line and the cause.
std::vector<Run> parseResultsCsv(std::string_view text, const std::string& name);

} // namespace lanescope
