#include "core/cache/device_cache.h"
#include "core/json/fields.h"
#include "core/platform/console.h"
#include "core/platform/files.h"
#include <fmt/format.h>

namespace lanescope {
namespace {

std::optional<std::filesystem::path> cacheFileOf(const DeviceInfo& device, std::string_view topic) {
    const std::string identity =
        fmt::format("{}{}|{}|{}|{}|{}|{}|{}", device.route.host.empty() ? "" : device.route.host + '/', device.machine,
                    nameOf(device.backend), device.name, device.driver, device.pciAddress,
                    device.computeUnits.value_or(0), environmentValue("LANESCOPE_IMPOSE").value_or(""));
    std::uint64_t hash = 0xcbf29ce484222325; // FNV-1a, which unlike std::hash is the same in every build
    for (const char c : identity)
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    const auto folder = cacheFolder();
    return folder ? std::optional(*folder / topic / fmt::format("{}-{:016x}.json", nameOf(device.backend), hash))
                  : std::nullopt;
}

} // namespace

std::string readDeviceCache(const DeviceInfo& device, std::string_view topic) {
    const auto file = cacheFileOf(device, topic);
    std::string contents = file ? readFileIfPresent(*file) : "";
    if (contents.empty() || Json::accept(contents))
        return contents;
    setAsideDamaged(*file);
    return {};
}

bool writeDeviceCache(const DeviceInfo& device, std::string_view topic, std::string_view contents) {
    const auto file = cacheFileOf(device, topic);
    if (!file)
        return false;
    try {
        std::error_code ignored; // writing reports it
        std::filesystem::create_directories(file->parent_path(), ignored);
        replaceFile(*file, contents);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace lanescope
