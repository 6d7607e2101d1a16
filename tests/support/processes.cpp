#include "tests/support/processes.h"
#include "core/model/strings.h"
#include "core/platform/files.h"

namespace lanescope::test {

std::vector<int> childrenOf(long long parent) {
    std::vector<int> children;
    std::error_code gone;
    for (const auto& task : std::filesystem::directory_iterator("/proc/" + std::to_string(parent) + "/task", gone))
        for (const std::string& pid : split(readFileIfPresent(task.path() / "children"), " "))
            children.push_back(std::stoi(pid));
    return children;
}

bool isRunning(int pid) {
    const std::string stat = readFileIfPresent("/proc/" + std::to_string(pid) + "/stat");
    return !stat.empty() && stat.find(") Z ") == std::string::npos;
}

} // namespace lanescope::test
