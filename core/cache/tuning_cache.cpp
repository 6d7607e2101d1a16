#include "core/cache/tuning_cache.h"
#include "core/cache/device_cache.h"
#include "core/json/fields.h"

namespace lanescope {
namespace {

std::string tuningTopicOf(const Point& point) {
    return "tuning/" + point.workload + '-' + std::string(nameOf(point.precision));
}

} // namespace

Knobs loadKnobs(const DeviceInfo& device, const Point& point, const WorkloadSpec& spec) {
    if (spec.roleOf(point.variant) != VariantSpec::Tuned || spec.tuningSizes.empty())
        return {};
    try {
        const Json kept = parseJson(readDeviceCache(device, tuningTopicOf(point)));
        Point searched = point;
        searched.size = field<std::uint64_t>(kept, "size", 1);
        return 8 * spec.effortOf(point) >= spec.effortOf(searched) ? field<Knobs>(kept, "knobs", {}) : Knobs();
    } catch (const Error&) {
        return {}; // damaged
    }
}

bool saveKnobs(const DeviceInfo& device, const Point& point, const Knobs& knobs) {
    return writeDeviceCache(device, tuningTopicOf(point), toLine({{"size", point.size}, {"knobs", knobs}}) + '\n');
}

} // namespace lanescope
