#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/pipeline/problem.h"
#include <algorithm>
#include <array>

namespace lanescope::pipeline {
namespace {

/// The device's stages have a queue each, and go in rounds: while one chunk is uploaded, the one before it is computed
/// and the one before that downloaded.
class PipelineDeviceTrial final : public DeviceTrial {
public:
    explicit PipelineDeviceTrial(const TrialRequest& request)
        : DeviceTrial(request, std::make_unique<PipelineProblem>(request.point)) {}

    MemoryNeed memoryNeed() const override {
        MemoryNeed need = DeviceTrial::memoryNeed();
        need.host += static_cast<double>(slotCount * slotBytes()) + array(Start).neededBytes();
        return need;
    }

    void compile() override { m_kernel = &kernels().inLargestGroup("pipeline/advance.cl", "advance"); }

    void prepare(Seconds expected) override {
        DeviceTrial::prepare(expected);
        for (auto& slot : m_slots)
            slot = device().makeBuffer(slotBytes(), Placement::Pinned);
        m_queues = {device().makeQueue(QueueRole::Upload), device().makeQueue(),
                    device().makeQueue(QueueRole::Download)};
    }

    /// Moving the data is part of the run.
    RoundTrip roundTrip() override { return {run(1), std::nullopt}; }

private:
    static constexpr std::array stages{Stage::Upload, Stage::Kernel, Stage::Download};

    std::uint64_t slotBytes() const { return chunkLength(point()) * bytesOf(point().precision); }
    std::optional<std::uint64_t> rowsPerSlice() const override { return chunkLength(point()); }
    bool isTimedOnHost() const override { return true; }
    PipelineProblem& job() const { return static_cast<PipelineProblem&>(problem()); }

    void enqueue(Queue& /*queue*/) override {
        std::vector<std::span<std::byte>> views(slotCount);
        std::ranges::transform(m_slots, views.begin(), &Buffer::hostView);
        Feeder feeder(job(), std::move(views));
        const std::size_t chunks = feeder.chunks().size();
        if (point().variant == "serial") {
            for (std::size_t chunk = 0; chunk < chunks; ++chunk)
                for (std::size_t stage = 0; stage < stages.size(); ++stage)
                    await(feeder, stage, chunk, begin(feeder, stage, chunk));
            return;
        }
        for (std::size_t round = 0; round < chunks + stages.size() - 1; ++round) {
            std::array<std::optional<Seconds>, stages.size()> begun;
            for (std::size_t stage = 0; stage < stages.size(); ++stage)
                if (round - stage < chunks)
                    begun[stage] = begin(feeder, stage, round - stage);
            for (std::size_t stage = 0; stage < stages.size(); ++stage)
                if (begun[stage])
                    await(feeder, stage, round - stage, *begun[stage]);
        }
    }

    /// Returns when the stage's command was given.
    Seconds begin(Feeder& feeder, std::size_t stage, std::size_t chunk) {
        Queue& queue = *m_queues[stage];
        const std::uint64_t count = feeder.chunks()[chunk].count;
        const std::uint64_t readyBytes = stages[stage] == Stage::Upload ? feeder.take(chunk).size() : 0;
        const Seconds given = job().now();
        queue.stamp();
        if (stages[stage] == Stage::Upload)
            queue.copy(buffer(Start, chunk), m_slots[chunk % slotCount]->whole().part(0, readyBytes));
        else if (stages[stage] == Stage::Kernel)
            queue.launch(*m_kernel, gridFor(*m_kernel, count),
                         {buffer(Start, chunk), buffer(End, chunk), narrow32(count), allSteps - job().cpuSteps(),
                          kernels().real(1)});
        else
            queue.download(data<std::byte>(End) + chunk * slotBytes(), buffer(End, chunk));
        queue.stamp();
        queue.flush();
        return given;
    }

    /// The span has the length that the device measured, and ends when the host learns of it.
    void await(Feeder& feeder, std::size_t stage, std::size_t chunk, Seconds given) {
        const Seconds length = m_queues[stage]->finish().back();
        job().record(stages[stage], std::max(given, job().now() - length));
        if (stages[stage] == Stage::Upload)
            feeder.release(chunk);
    }

    const Kernel* m_kernel = nullptr;
    std::array<std::unique_ptr<Buffer>, slotCount> m_slots;
    std::array<std::unique_ptr<Queue>, stages.size()> m_queues; ///< last, so that they finish before the slots go
};

const Registration registration("pipeline", nullptr, construct<PipelineDeviceTrial>);

} // namespace
} // namespace lanescope::pipeline
