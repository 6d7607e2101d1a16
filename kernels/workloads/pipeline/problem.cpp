#include "kernels/workloads/pipeline/problem.h"
#include "core/model/arithmetic.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <map>
#include <mutex>

namespace lanescope::pipeline {

std::uint64_t chunkLength(const Point& point) {
    constexpr std::uint64_t chunks = 16;
    return divideUp(point.size, chunks);
}

PipelineProblem::PipelineProblem(const Point& at)
    : Problem(at, Array("start", Array::Input, at.precision, at.size),
              Array("end", Array::Output, at.precision, at.size)) {}

void PipelineProblem::makeInputs(const ThreadPool& pool) {
    fillWholeNumbers(array(Start), point().seed, pool);
    m_file.emplace(array(Start).bytes());
}

CheckOutcome PipelineProblem::check(const ThreadPool& /*pool*/) const {
    return requireRisenBy(array(Start), array(End), allSteps);
}

void PipelineProblem::report(Result& result) const {
    std::map<std::string, Seconds, std::less<>> busy;
    Seconds total = 0;
    Seconds end = 0;
    for (const Span& span : m_spans) {
        busy[span.name] += span.end - span.start;
        total += span.end - span.start;
        end = std::max(end, span.end);
    }
    if (total <= 0)
        return;
    for (const Stage stage : allValues<Stage>())
        if (const auto found = busy.find(nameOf(stage)); found != busy.end())
            result.answer[shareKey(stage)] = found->second / total;
    result.answer["stages_busy"] = total / end;
    result.spans = m_spans;
    std::ranges::stable_sort(result.spans, {}, &Span::start);
}

std::uint32_t PipelineProblem::cpuSteps() const {
    return static_cast<std::uint32_t>(std::lround(allSteps * point().realParam("cpu-share")));
}

void PipelineProblem::beginRun() {
    m_spans.clear();
    m_clock = {};
}

void PipelineProblem::record(Stage stage, Seconds start) {
    const Seconds end = now();
    const std::scoped_lock lock(m_mutex);
    m_spans.push_back({std::string(nameOf(stage)), start, end});
}

void advance(Scalar precision, std::span<const std::byte> from, std::span<std::byte> to, std::uint32_t steps) {
    static const volatile int hiddenOne = 1;
    withReal(precision, [&]<class Real>(Real) {
        const auto one = static_cast<Real>(hiddenOne);
        std::array<Real, 256> block{}; // stays in the first-level cache, and its loop is vectorised
        for (std::size_t at = 0; at < from.size(); at += sizeof block) {
            const std::size_t bytes = std::min(sizeof block, from.size() - at);
            std::memcpy(block.data(), &from[at], bytes);
            for (std::uint32_t step = 0; step < steps; ++step)
                for (Real& value : block)
                    value = value * one + one;
            std::memcpy(&to[at], block.data(), bytes);
        }
    });
}

} // namespace lanescope::pipeline
