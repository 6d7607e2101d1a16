#include "core/platform/driver_files.h"
#include "core/model/strings.h"
#include "core/platform/console.h"
#include "core/platform/files.h"
#include <cstdlib>
#include <set>
#include <unistd.h>

namespace lanescope {
namespace {

std::vector<std::string> vulkanPlaces() {
    for (const char* variable : {"VK_DRIVER_FILES", "VK_ICD_FILENAMES"})
        if (const auto chosen = environmentValue(variable))
            return split(*chosen, ":");
    const std::string home = environmentValue("HOME").value_or("");
    std::vector<std::string> places =
        split(environmentValue("XDG_CONFIG_HOME").value_or(home + "/.config") + ':' +
                  environmentValue("XDG_CONFIG_DIRS").value_or("/etc/xdg") +
                  ":/etc:" + environmentValue("XDG_DATA_HOME").value_or(home + "/.local/share") + ':' +
                  environmentValue("XDG_DATA_DIRS").value_or("/usr/local/share:/usr/share"),
              ":");
    for (std::string& place : places)
        place += "/vulkan/icd.d";
    return places;
}

} // namespace

std::vector<std::string> driverFilesOf(Backend backend) {
    if (backend != Backend::OpenCl && backend != Backend::Vulkan)
        return {};
    const bool vulkan = backend == Backend::Vulkan;
    std::vector<std::string> files;
    for (const std::string& place :
         vulkan ? vulkanPlaces() : std::vector{environmentValue("OCL_ICD_VENDORS").value_or("/etc/OpenCL/vendors")}) {
        std::error_code absent;
        std::set<std::string> here;
        if (std::filesystem::is_regular_file(place, absent))
            here.insert(place);
        for (const auto& entry : std::filesystem::directory_iterator(place, absent))
            if (entry.path().extension() == (vulkan ? ".json" : ".icd"))
                here.insert(entry.path());
        for (const std::string& file : here)
            addOnce(files, file);
    }
    return files;
}

DriverSelection::DriverSelection(Backend backend, const std::vector<std::string>& files) {
    if (backend == Backend::Vulkan) {
        for (const char* variable : {"VK_DRIVER_FILES", "VK_ICD_FILENAMES"})
            setenv(variable, join(files, ":").c_str(), 1);
        return;
    }
    for (const std::filesystem::path file : files) // OpenCL's loaders take only a folder
        std::filesystem::copy_file(file, m_vendors.path() / file.filename());
    setenv("OCL_ICD_VENDORS", m_vendors.path().c_str(), 1);
}

void provideKernelCache() {
    const std::filesystem::path usual =
        environmentValue("XDG_CACHE_HOME").value_or(environmentValue("HOME").value_or("") + "/.cache");
    std::error_code error;
    if (usual != "/.cache")
        std::filesystem::create_directories(usual, error);
    if (access(usual.c_str(), W_OK) == 0)
        return;
    static const TemporaryFolder folder;
    setEnvironmentDefault("POCL_CACHE_DIR", folder.path());
}

} // namespace lanescope
