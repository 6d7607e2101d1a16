#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/memory_access/problem.h"

namespace lanescope::memory_access {
namespace {

class GatherDeviceTrial final : public DeviceTrial {
public:
    explicit GatherDeviceTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override {
        m_kernel = &kernels().make("memory_access/gather.cl", "gather", {narrow32(point().integerParam("group"))});
    }

private:
    void enqueue(Queue& queue) override {
        queue.launch(*m_kernel, gridFor(*m_kernel, point().size),
                     {buffer(Values), buffer(Indices), buffer(Gathered), narrow32(point().size)});
    }

    const Kernel* m_kernel = nullptr;
};

const Registration registration("memory-access", nullptr, construct<GatherDeviceTrial>);

} // namespace
} // namespace lanescope::memory_access
