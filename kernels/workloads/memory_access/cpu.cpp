#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/memory_access/problem.h"

namespace lanescope::memory_access {
namespace {

class GatherCpuTrial final : public CpuTrial {
public:
    explicit GatherCpuTrial(const TrialRequest& request) : CpuTrial(request, makeProblem(request.point)) {}

private:
    Computation bind() override {
        return withReal(point().precision, [&]<class Real>(Real) -> Computation {
            return [this, values = data<const Real>(Values), indices = data<const std::uint32_t>(Indices),
                    gathered = data<Real>(Gathered)] {
                pool().forEachPart(point().size, 4096, [=](std::uint64_t begin, std::uint64_t end) {
                    for (std::uint64_t i = begin; i < end; ++i)
                        gathered[i] = values[indices[i]];
                });
            };
        });
    }
};

const Registration registration("memory-access", nullptr, construct<GatherCpuTrial>);

} // namespace
} // namespace lanescope::memory_access
