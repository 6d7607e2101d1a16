#include "kernels/workloads/pipeline/problem.h"
#include <atomic>
#include <mutex>

namespace lanescope::pipeline {

Feeder::Feeder(PipelineProblem& problem, std::vector<std::span<std::byte>> slots)
    : m_problem(problem),
      m_slots(std::move(slots)),
      m_chunks(sliceRange(problem.point().size, chunkLength(problem.point()))),
      m_states(m_chunks.size(), Waiting) {
    problem.beginRun();
    if (problem.point().variant != "overlapped")
        return;
    for (std::uint64_t i = 0; i < problem.point().integerParam("io-threads"); ++i)
        m_threads.emplace_back([this](const std::stop_token& stop) { serve(Stage::Read, m_nextToRead, stop); });
    for (std::uint64_t i = 0; i < problem.point().integerParam("cpu-threads"); ++i)
        m_threads.emplace_back([this](const std::stop_token& stop) { serve(Stage::Cpu, m_nextToCompute, stop); });
}

std::span<std::byte> Feeder::slotOf(std::size_t chunk) const {
    return m_slots[chunk % slotCount].first(m_chunks[chunk].count * bytesOf(m_problem.point().precision));
}

void Feeder::work(Stage stage, std::size_t chunk) {
    const Scalar precision = m_problem.point().precision;
    const Seconds start = m_problem.now();
    if (stage == Stage::Cpu)
        advance(precision, slotOf(chunk), slotOf(chunk), m_problem.cpuSteps());
    else if (!m_problem.file().readAt(m_chunks[chunk].first * bytesOf(precision), slotOf(chunk)))
        m_readFailed = true;
    m_problem.record(stage, start);
    reach(chunk, stage == Stage::Cpu ? Ready : Read);
}

void Feeder::serve(Stage stage, std::atomic<std::size_t>& next, const std::stop_token& stop) {
    for (std::size_t chunk = next++; chunk < m_chunks.size(); chunk = next++) {
        const auto mayStart = [&] {
            return stage == Stage::Cpu ? m_states[chunk] == Read
                                       : chunk < slotCount || m_states[chunk - slotCount] == Released;
        };
        if (std::unique_lock lock(m_mutex); !m_changed.wait(lock, stop, mayStart))
            return;
        work(stage, chunk);
    }
}

void Feeder::reach(std::size_t chunk, State state) {
    const std::scoped_lock lock(m_mutex);
    m_states[chunk] = state;
    m_changed.notify_all();
}

std::span<std::byte> Feeder::take(std::size_t chunk) {
    if (m_threads.empty()) {
        work(Stage::Read, chunk);
        work(Stage::Cpu, chunk);
    }
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return m_states[chunk] == Ready; });
    if (m_readFailed)
        throw Error(Text(LS_TEXT("Core", "The pipeline's temporary file could not be read.")));
    return slotOf(chunk);
}

void Feeder::release(std::size_t chunk) {
    reach(chunk, Released);
}

} // namespace lanescope::pipeline
