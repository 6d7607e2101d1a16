#include "core/platform/load.h"
#include "core/model/strings.h"
#include "core/platform/files.h"
#include <algorithm>
#include <atomic>
#include <ctime>
#include <sched.h>
#include <thread>
#include <unistd.h>

namespace lanescope {
namespace {

/// Read at the start, since a worker later pins each of its threads to one core.
const cpu_set_t allowedCores = []() noexcept {
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    return cores;
}();

double secondsUsedByOthers() {
    // After its name, a core's line has user, nice, system, idle, iowait, irq, softirq and steal.
    constexpr std::array<std::size_t, 6> busyColumns{1, 2, 3, 6, 7, 8};
    double ticks = 0;
    for (const std::string& line : split(readFileIfPresent("/proc/stat"), "\n")) {
        const std::vector<std::string> words = line.starts_with("cpu") ? split(line, " ") : std::vector<std::string>();
        const auto core =
            words.size() > busyColumns.back() ? parseNumber<std::size_t>(words[0].substr(3)) : std::nullopt;
        if (core && CPU_ISSET(*core, &allowedCores))
            for (const std::size_t column : busyColumns)
                ticks += parseNumber<double>(words[column]).value_or(0);
    }
    return ticks / static_cast<double>(sysconf(_SC_CLK_TCK)) - static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void pinTo(std::size_t core) {
    cpu_set_t only{};
    CPU_SET(core, &only);
    sched_setaffinity(0, sizeof only, &only);
}

/// Two threads take turns to count on each of many cache lines, since some lines lie nearer than others.
class Rally {
public:
    static constexpr int turns = 16;

    /// Plays one set as the thread that sees the even or the odd counts. False if the other did not come in time.
    bool play(int set, int parity) {
        for (Line& line : m_lines)
            for (int count = set * turns + parity; count < (set + 1) * turns; count += 2) {
                for (unsigned spins = 1; line.count.load(std::memory_order_acquire) != count; ++spins)
                    if (spins % 4096 == 0 && m_clock.seconds() > patience)
                        return false;
                line.count.store(count + 1, std::memory_order_release);
            }
        return true;
    }
    double handOffsInSet() const { return static_cast<double>(turns * m_lines.size()); }

private:
    struct alignas(128) Line {
        std::atomic<int> count = 0;
    };
    static constexpr Seconds patience = 0.02;

    std::array<Line, 16> m_lines;
    Stopwatch m_clock;
};

} // namespace

std::optional<Seconds> measureHandOff() {
    constexpr int sets = 5;
    std::vector<std::size_t> cores;
    for (std::size_t core = 0; core < CPU_SETSIZE; ++core)
        if (CPU_ISSET(core, &allowedCores))
            cores.push_back(core);
    if (cores.size() < 2)
        return std::nullopt;
    Rally rally;
    std::optional<Seconds> fastest;
    const auto player = [&](std::size_t core, int parity) {
        pinTo(core);
        for (int set = 0; set < sets; ++set) {
            const Stopwatch clock;
            if (!rally.play(set, parity))
                return;
            if (const Seconds each = clock.seconds() / rally.handOffsInSet(); parity == 0)
                fastest = std::min(each, fastest.value_or(each));
        }
    };
    {
        const std::jthread first(player, cores.front(), 0);
        const std::jthread second(player, cores.back(), 1);
    }
    return fastest;
}

bool mayUseEveryCore() {
    return CPU_COUNT(&allowedCores) == sysconf(_SC_NPROCESSORS_CONF);
}

LoadMeter::LoadMeter() : m_othersAtStart(secondsUsedByOthers()) {}

bool LoadMeter::wasBusy() const {
    constexpr double resolution = 0.02; // the system counts in hundredths of a second
    const double scale = std::max(1.0, CPU_COUNT(&allowedCores) / 8.0);
    return secondsUsedByOthers() - m_othersAtStart > scale * (resolution + m_clock.seconds() / 5);
}

} // namespace lanescope
