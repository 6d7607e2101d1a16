#pragma once

#include "core/platform/clock.h"
#include "core/platform/temporary_file.h"
#include "kernels/framework/problem.h"
#include "kernels/workloads/pipeline/stages.h"
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace lanescope::pipeline {

/// A run reads Start from a file that holds a copy of it, and each step adds 1.
enum ArrayIndex : std::size_t { Start, End };

/// How many chunks can be on their way to the kernel at once.
constexpr std::size_t slotCount = 8;
std::uint64_t chunkLength(const Point& point);

class PipelineProblem final : public Problem {
public:
    explicit PipelineProblem(const Point& at);

    void makeInputs(const ThreadPool& pool) override;
    CheckOutcome check(const ThreadPool& pool) const override;
    void report(Result& result) const override;

    const TemporaryFile& file() const { return *m_file; }
    std::uint32_t cpuSteps() const;

    // The record of one run. Any thread may add to it.
    void beginRun();
    Seconds now() const { return m_clock.seconds(); }
    /// A span that ends now.
    void record(Stage stage, Seconds start);

private:
    std::optional<TemporaryFile> m_file;
    Stopwatch m_clock;
    std::mutex m_mutex;
    std::vector<Span> m_spans;
};

/// Adds `steps` to each element, one multiply-add at a time. `from` and `to` may be the same.
void advance(Scalar precision, std::span<const std::byte> from, std::span<std::byte> to, std::uint32_t steps);

/// The stages on the host during one run: it reads chunks into slots and does the CPU's share of the arithmetic there.
/// For `overlapped` its own threads work ahead; for `serial` all happens inside take().
class Feeder {
public:
    Feeder(PipelineProblem& problem, std::vector<std::span<std::byte>> slots);

    const std::vector<Slice>& chunks() const { return m_chunks; }
    /// Waits until the chunk is ready in slot `chunk % slotCount`. Chunks are taken and released in order.
    std::span<std::byte> take(std::size_t chunk);
    void release(std::size_t chunk);

private:
    enum State { Waiting, Read, Ready, Released };

    std::span<std::byte> slotOf(std::size_t chunk) const;
    void work(Stage stage, std::size_t chunk);
    void serve(Stage stage, std::atomic<std::size_t>& next, const std::stop_token& stop);
    void reach(std::size_t chunk, State state);

    PipelineProblem& m_problem;
    std::vector<std::span<std::byte>> m_slots;
    std::vector<Slice> m_chunks;
    std::atomic<std::size_t> m_nextToRead = 0;
    std::atomic<std::size_t> m_nextToCompute = 0;
    std::atomic<bool> m_readFailed = false;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<State> m_states;
    std::vector<std::jthread> m_threads; ///< last, so that they end first
};

} // namespace lanescope::pipeline
