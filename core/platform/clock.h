#pragma once

#include <chrono>
#include <string>

namespace lanescope {

/// Seconds on a clock that never goes back, from an arbitrary origin.
inline double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// ISO 8601, to the second.
std::string utcNow();

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count(); }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace lanescope
