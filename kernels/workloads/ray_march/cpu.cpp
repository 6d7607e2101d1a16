#include "kernels/framework/studies/cpu_study.h"
#include "kernels/workloads/ray_march/study.h"

namespace lanescope::rays {
namespace {

struct Thread : studies::NativeThread {
#define LS_KERNEL_FILE "kernels/workloads/ray_march/march.cl"
#include "kernels/framework/studies/native_source.inc"
};

const Registration registration("ray-march", nullptr, [](const TrialRequest& request) {
    return studies::onCpu(
        request, study,
        {{"per_ray", studies::native<&Thread::per_ray>}, {"wavefront", studies::native<&Thread::wavefront>}});
});

} // namespace

} // namespace lanescope::rays
