// On the CPU a launch that is waited for wakes the pool and joins it. Queued ones are tasks that it takes in one go.

#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/launch/problem.h"
#include <atomic>

namespace lanescope::launch {
namespace {

class LaunchCpuTrial final : public CpuTrial {
public:
    explicit LaunchCpuTrial(const TrialRequest& request)
        : CpuTrial(request, std::make_unique<LaunchProblem>(request.point)) {}

private:
    Computation bind() override {
        const std::atomic_ref launches(*data<std::uint32_t>(Launches));
        if (point().variant == "queued")
            return [=, this] { pool().forEachTask(point().size, [&](std::uint64_t, unsigned) { ++launches; }); };
        return [=, this] {
            for (std::uint64_t i = 0; i < point().size; ++i)
                pool().onEachThread([&](unsigned thread) {
                    if (thread == 0)
                        ++launches;
                });
        };
    }
};

const Registration registration("launch", nullptr, construct<LaunchCpuTrial>);

} // namespace
} // namespace lanescope::launch
