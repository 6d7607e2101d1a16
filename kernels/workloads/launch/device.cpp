#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/launch/problem.h"

namespace lanescope::launch {
namespace {

class LaunchDeviceTrial final : public DeviceTrial {
public:
    explicit LaunchDeviceTrial(const TrialRequest& request)
        : DeviceTrial(request, std::make_unique<LaunchProblem>(request.point)) {}

    void compile() override { m_kernel = &kernels().make("launch/empty.cl", "empty", {1}); }

private:
    bool isTimedOnHost() const override { return true; }

    void enqueue(Queue& queue) override {
        const bool waits = point().variant == "waited";
        const Arguments arguments{buffer(Launches)};
        for (std::uint64_t i = 0; i < point().size; ++i) {
            queue.launch(*m_kernel, {}, arguments);
            if (waits)
                queue.finish();
        }
    }

    const Kernel* m_kernel = nullptr;
};

const Registration registration("launch", nullptr, construct<LaunchDeviceTrial>);

} // namespace
} // namespace lanescope::launch
