#include "kernels/framework/cpu_trial.h"
#include "core/platform/clock.h"
#include "kernels/framework/processor.h"
#include <algorithm>

namespace lanescope {

MemoryNeed CpuTrial::memoryNeed() const {
    const double eviction = point().coldCache() ? static_cast<double>(evictionBytes()) : 0;
    return {.host = ProblemTrial::memoryNeed().host + scratchBytes() + eviction};
}

void CpuTrial::prepare(Seconds expected) {
    target().pool.arrange(static_cast<unsigned>(numberIn(point().params, "threads").value_or(0)), !startsThreads());
    ProblemTrial::prepare(expected);
    if (point().coldCache()) {
        m_eviction = Pages(evictionBytes());
        std::ranges::fill(m_eviction.bytes(), std::byte{0});
    }
    m_compute = bind();
}

void CpuTrial::reset() {
    for (const Array& each : arrays())
        if (each.role() == Array::Counter)
            std::ranges::fill(each.bytes(), std::byte{0});
}

void CpuTrial::evictCaches() {
    const auto bytes = m_eviction.bytes();
    // Each line is read and changed, because a plain fill may go around the caches.
    pool().forEachPart(bytes.size(), cacheLine, [&](std::uint64_t begin, std::uint64_t end) {
        for (std::uint64_t at = begin; at < end; at += cacheLine)
            bytes[at] = ~bytes[at];
    });
}

Seconds CpuTrial::run(std::uint32_t repeats) {
    const std::uint64_t forks = pool().forks();
    const Stopwatch clock;
    for (std::uint32_t i = 0; i < repeats; ++i)
        m_compute();
    const Seconds seconds = clock.seconds();
    m_usesPool = pool().forks() > forks;
    return seconds;
}

void CpuTrial::describe(Result& result) const {
    ProblemTrial::describe(result);
    if (!startsThreads())
        result.kernels = {{.name = point().variant, .groups = m_usesPool ? pool().size() : 1}};
}

} // namespace lanescope
