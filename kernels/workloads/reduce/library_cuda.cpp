#include "core/backends/cuda/cuda_objects.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/reduce/cub_module.h"
#include "kernels/workloads/reduce/problem.h"

namespace lanescope::reduce {
namespace {

decltype(&lanescopeCubSum) loadCub() {
    cuda::openLibrary("cudart", 13, 12); // the module links it
    const auto module = SharedLibrary::open("lanescope-cub", 1);
    if (!module)
        throw Refusal(
            Status::Unsupported,
            Text(LS_TEXT("Core", "This build has no CUB. It needs nvcc, and the CUDA runtime of the same release.")));
    return module->function<decltype(lanescopeCubSum)>("lanescopeCubSum");
}

class CubSum final : public DeviceTrial {
public:
    explicit CubSum(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override {
        if (const int error = m_sum(type(), nullptr, nullptr, count(), nullptr, &m_workspaceBytes, nullptr); error != 0)
            throw Refusal(Status::Unsupported,
                          Text(LS_TEXT("Core", "%1 does not start on this device (status %2)."), "CUB", error));
        tuning().note("library", std::string("CUB"));
    }

private:
    int type() const { return static_cast<int>(point().precision); }
    std::int64_t count() const { return static_cast<std::int64_t>(array(Values).rows()); }
    bool usesIndexType() const override { return true; }
    std::vector<std::uint64_t> scratchBytes() const override { return {m_workspaceBytes / 4 * 4 + 4}; }

    void enqueue(Queue& queue) override {
        const auto at = cuda::CudaBuffer::pointerTo<void>;
        if (const int error = m_sum(type(), at(buffer(Values)), at(buffer(Sum)), count(), at(scratch(0)),
                                    &m_workspaceBytes, cuda::CudaQueue::streamOf(queue));
            error != 0)
            throw Error(Text(LS_TEXT("Core", "%1 failed with status %2."), "CUB", error));
    }

    decltype(&lanescopeCubSum) m_sum = loadCub();
    std::size_t m_workspaceBytes = 0;
};

const Registration registration("reduce", "library", construct<CubSum>);

} // namespace
} // namespace lanescope::reduce
