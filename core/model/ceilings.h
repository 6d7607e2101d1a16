#pragma once

#include "core/model/units.h"
#include <map>
#include <string>

namespace lanescope {

enum class Ceiling { Bandwidth, FlopsF32, FlopsF64, Upload, Download, QueuedLaunch, WaitedLaunch };
constexpr auto enumNames(Ceiling) {
    return names("gbps", "gflops_f32", "gflops_f64", "upload_gbps", "download_gbps", "launch_queued_seconds",
                 "launch_waited_seconds");
}

/// A name gives its unit, as it does to a run file's reader.
constexpr Unit unitOf(Ceiling ceiling) {
    return nameOf(ceiling).starts_with("gflops") ? Unit::GigaflopsPerSecond
           : nameOf(ceiling).ends_with("gbps")   ? Unit::GigabytesPerSecond
                                                 : Unit::Seconds;
}

/// The most that a device has been measured to do. People know these as its limits; `Limits` is what its API allows.
struct Ceilings {
    std::string measured; ///< ISO 8601, UTC; empty if they never were
    std::map<Ceiling, double> values;
    bool doubtful = false; ///< other programs were at work while they were measured

    std::optional<double> operator[](Ceiling which) const {
        const auto found = values.find(which);
        return found == values.end() ? std::nullopt : std::optional(found->second);
    }
    bool operator==(const Ceilings&) const = default;
};

} // namespace lanescope
