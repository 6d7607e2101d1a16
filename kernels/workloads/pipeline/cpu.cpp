// The CPU has nothing to upload or download. Its "kernel" is the thread that takes the chunks.

#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/pipeline/problem.h"

namespace lanescope::pipeline {
namespace {

class PipelineCpuTrial final : public CpuTrial {
public:
    explicit PipelineCpuTrial(const TrialRequest& request)
        : CpuTrial(request, std::make_unique<PipelineProblem>(request.point)) {}

private:
    std::uint64_t slotBytes() const { return chunkLength(point()) * bytesOf(point().precision); }
    double scratchBytes() const override {
        return static_cast<double>(slotCount * slotBytes()) + array(Start).neededBytes();
    }
    bool startsThreads() const override { return true; }

    Computation bind() override {
        m_memory = Pages(slotCount * slotBytes());
        std::vector<std::span<std::byte>> slots(slotCount);
        for (std::size_t i = 0; i < slotCount; ++i)
            slots[i] = m_memory.bytes().subspan(i * slotBytes(), slotBytes());
        return [this, slots, &job = static_cast<PipelineProblem&>(problem())] {
            Feeder feeder(job, slots);
            for (std::size_t chunk = 0; chunk < feeder.chunks().size(); ++chunk) {
                const auto ready = feeder.take(chunk);
                const Seconds start = job.now();
                advance(point().precision, ready, array(End).bytes().subspan(chunk * slotBytes()),
                        allSteps - job.cpuSteps());
                job.record(Stage::Kernel, start);
                feeder.release(chunk);
            }
        };
    }

    Pages m_memory;
};

const Registration registration("pipeline", nullptr, construct<PipelineCpuTrial>);

} // namespace
} // namespace lanescope::pipeline
