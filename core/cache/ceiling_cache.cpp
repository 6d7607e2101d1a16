#include "core/cache/ceiling_cache.h"
#include "core/cache/device_cache.h"
#include "core/json/fields.h"

namespace lanescope {

Ceilings loadCeilings(const DeviceInfo& device) {
    try {
        return ceilingsFromJson(parseJson(readDeviceCache(device, "limits")));
    } catch (const Error&) {
        return {};
    }
}

void saveCeilings(const DeviceInfo& device, const Ceilings& ceilings) {
    writeDeviceCache(device, "limits", toLine(toJson(ceilings)) + '\n');
}

} // namespace lanescope
