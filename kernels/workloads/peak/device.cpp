#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/peak/problem.h"
#include <array>

namespace lanescope::peak {
namespace {

class PeakDeviceTrial final : public DeviceTrial {
public:
    explicit PeakDeviceTrial(const TrialRequest& request)
        : DeviceTrial(request, std::make_unique<PeakProblem>(request.point)) {}

    void compile() override {
        if (kernels().isCpuShaped())
            m_shapes = {cpuShape(8), cpuShape(12)};
        else
            m_shapes = {gpuShape(4), gpuShape(8)};
    }

    void prepare(Seconds expected) override {
        DeviceTrial::prepare(expected);
        uploadInputs();
        const auto timeOf = [&](std::size_t shape) {
            m_chosen = shape;
            return run(1);
        };
        m_chosen = fasterShape(timeOf);
        tuning().note("chains", integer(m_shapes[m_chosen].chains));
    }

private:
    struct Shape {
        const Kernel* kernel;
        std::uint64_t chains;
        std::uint64_t perGroup;
    };

    Shape gpuShape(std::uint64_t chains) const {
        const Kernel& kernel = kernels().inLargestGroup("peak/chains.cl", "chains", {define("CHAINS", chains)});
        return {&kernel, chains, chains * kernel.group().x};
    }

    Shape cpuShape(std::uint64_t chains) const {
        constexpr std::uint64_t perThread =
            std::uint64_t{384} * 32; // whole blocks for any chain count and vector width
        return {&kernels().make("peak/chains.opencl.cl", "chains", {},
                                {define("CHAINS", chains), define("ELEMENTS_PER_THREAD", perThread),
                                 define("STREAMING", outgrowsCache())}),
                chains, perThread};
    }

    std::optional<std::uint64_t> rowsPerSlice() const override { return sliceCapacity() / bytesOf(point().precision); }

    void enqueue(Queue& queue) override {
        const Shape& shape = m_shapes[m_chosen];
        const std::vector<Slice> slices = slicesOf(End);
        for (std::size_t i = 0; i < slices.size(); ++i)
            inPortions(slices[i].count, slices[i].count, shape.perGroup, [&](Slice portion) {
                queue.launch(*shape.kernel, {divideUp(portion.count, shape.perGroup)},
                             {buffer(Start, i), buffer(End, i), narrow32(portion.first), narrow32(portion.end()),
                              stepsOf(point()), kernels().real(1)});
            });
    }

    std::array<Shape, 2> m_shapes{};
    std::size_t m_chosen = 0;
};

const Registration registration("peak", nullptr, construct<PeakDeviceTrial>);

} // namespace
} // namespace lanescope::peak
