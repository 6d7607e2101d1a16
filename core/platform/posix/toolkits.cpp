#include "core/platform/toolkits.h"
#include "core/model/strings.h"
#include "core/platform/console.h"
#include "core/platform/files.h"
#include <map>
#include <ranges>
#include <unistd.h>

namespace lanescope {

std::vector<std::filesystem::path> toolkitFolders(const std::filesystem::path& root) {
    std::vector<std::filesystem::path> folders;
    for (const char* variable : {"CUDA_HOME", "CUDA_PATH"})
        if (const auto chosen = environmentValue(variable))
            folders.emplace_back(*chosen);
    folders.push_back(root / "usr/local/cuda");

    std::map<std::vector<int>, std::filesystem::path> byRelease;
    std::error_code absent;
    for (const std::filesystem::path& folder : std::filesystem::directory_iterator(root / "usr/local", absent))
        if (const std::string name = folder.filename(); name.starts_with("cuda-")) {
            std::vector<int> release;
            for (const std::string& part : split(name, "-."))
                release.push_back(parseNumber<int>(part).value_or(0));
            byRelease[release] = folder;
        }
    std::ranges::copy(byRelease | std::views::values | std::views::reverse, std::back_inserter(folders));
    folders.insert(folders.end(), {root / "opt/cuda", helperFolder() / "tools"});
    return folders;
}

std::optional<std::filesystem::path> findProgram(const std::string& name) {
    std::vector<std::filesystem::path> folders;
    std::ranges::copy(split(environmentValue("PATH").value_or(""), ":"), std::back_inserter(folders));
    for (const std::filesystem::path& toolkit : toolkitFolders())
        folders.push_back(toolkit / "bin");
    for (const std::filesystem::path& folder : folders)
        if (std::error_code absent;
            std::filesystem::is_regular_file(folder / name, absent) && access((folder / name).c_str(), X_OK) == 0)
            return std::filesystem::absolute(folder / name);
    return std::nullopt;
}

std::filesystem::path cudaHeaderFolder(const std::filesystem::path& preferred) {
    std::vector<std::filesystem::path> toolkits = toolkitFolders();
    toolkits.insert(toolkits.begin(), preferred);
    const auto found = std::ranges::find_if(toolkits, [](const std::filesystem::path& toolkit) {
        std::error_code absent;
        return std::filesystem::exists(toolkit / "include/cuda_fp16.h", absent);
    });
    return (found != toolkits.end() ? *found : "/usr") / "include";
}

} // namespace lanescope
