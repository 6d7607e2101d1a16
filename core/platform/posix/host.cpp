#include "core/platform/host.h"
#include "core/model/strings.h"
#include "core/platform/clock.h"
#include "core/platform/files.h"
#include "core/platform/memory.h"
#include <cmath>
#include <fmt/chrono.h>
#include <pwd.h>
#include <sys/utsname.h>
#include <thread>
#include <unistd.h>

namespace lanescope {
namespace {

utsname systemNames() {
    utsname system{};
    uname(&system);
    return system;
}

std::string cpuInfo(std::string_view key) {
    for (const std::string& line : split(readFileIfPresent("/proc/cpuinfo"), "\n"))
        if (const auto colon = line.find(':'); colon != std::string::npos && trimmed(line.substr(0, colon)) == key)
            return std::string(trimmed(line.substr(colon + 1)));
    return {};
}

std::optional<double> measureCycleHz() {
#ifdef __x86_64__
    const auto cycles = [] { return static_cast<double>(__builtin_ia32_rdtsc()); };
    // Being descheduled between the two clocks would spoil a reading, so the tightest of a few is kept.
    const auto reading = [&] {
        std::pair<double, double> best;
        double tightest = INFINITY;
        for (int i = 0; i < 5; ++i) {
            const double before = cycles();
            const double now = steadySeconds();
            if (const double spread = cycles() - before; spread < tightest) {
                tightest = spread;
                best = {before, now};
            }
        }
        return best;
    };
    const auto [firstCycles, firstSeconds] = reading();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    const auto [lastCycles, lastSeconds] = reading();
    return std::round((lastCycles - firstCycles) / (lastSeconds - firstSeconds) / 1e5) * 1e5;
#else
    const auto megahertz = processorClockMhz();
    return megahertz ? std::optional(static_cast<double>(*megahertz) * 1e6) : std::nullopt;
#endif
}

} // namespace

Machine describeMachine() {
    static const std::optional<double> cycleHz = measureCycleHz();
    const utsname system = systemNames();
    return {.host = hostName(),
            .system = join(std::vector<std::string>{system.sysname, system.release, system.machine}, " "),
            .processor = processorName(),
            .memoryTotal = hostMemory().total,
            .cycleHz = cycleHz};
}

std::string hostName() {
    return systemNames().nodename;
}

std::string userName() {
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_name : "";
}

bool runsUnderWsl() {
    return lowered(systemNames().release).find("microsoft") != std::string::npos;
}

std::string processorFamily() {
    return systemNames().machine;
}

std::string processorName() {
    const std::string model = cpuInfo("model name");
    return model.empty() ? processorFamily() : model;
}

std::optional<std::uint64_t> processorClockMhz() {
    const std::string kilohertz = readFileIfPresent("/sys/devices/system/cpu/cpu0/cpufreq/cpuinfo_max_freq");
    if (const auto highest = parseNumber<std::uint64_t>(trimmed(kilohertz)))
        return *highest / 1000;
    if (const auto current = parseNumber<double>(cpuInfo("cpu MHz")); current && *current > 0)
        return static_cast<std::uint64_t>(std::llround(*current));
    return std::nullopt;
}

std::vector<std::string> processorFeatures() {
    return split(cpuInfo("flags") + ' ' + cpuInfo("Features"), " ");
}

std::string utcNow() {
    return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr)));
}

} // namespace lanescope
