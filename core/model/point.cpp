#include "core/model/point.h"

#include "core/model/text.h"

namespace lanescope {

std::uint64_t Point::integerParam(std::string_view name) const {
    const auto found = params.find(name);
    const auto* number = found == params.end() ? nullptr : std::get_if<std::int64_t>(&found->second);
    if (number == nullptr || *number < 0)
        throw Error(Text(LS_TEXT("Core", "%1 needs a whole number for \"%2\"."), workload, name));
    return static_cast<std::uint64_t>(*number);
}

bool Point::coldCache() const {
    const auto found = params.find("cache");
    return found != params.end() && found->second == Value(std::string("cold"));
}

bool Point::sameSeries(const Point& other) const {
    return device == other.device && variant == other.variant && precision == other.precision &&
           workload == other.workload && params == other.params;
}

} // namespace lanescope
