#pragma once

// A program's manual page and completions, made from its own options so that they cannot go stale.
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace lanescope {

/// In roff, for section 1.
std::string manualPageOf(CLI::App& app);

/// What may stand in place of the last of `words`, which may be empty. None means a file's name.
std::vector<std::string> completionsOf(CLI::App& app, const std::vector<std::string>& words);

/// Those that any workload takes, and `all`.
std::vector<std::string> precisionChoices();

} // namespace lanescope
