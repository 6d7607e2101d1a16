#include "kernels/framework/studies/cpu_study.h"
#include "kernels/workloads/coarse_to_fine/study.h"

namespace lanescope::stereo {
namespace {

struct Thread : studies::NativeThread {
#define LS_KERNEL_FILE "kernels/workloads/coarse_to_fine/match.cl"
#include "kernels/framework/studies/native_source.inc"
};

const Registration registration("coarse-to-fine", nullptr, [](const TrialRequest& request) {
    return studies::onCpu(request, study,
                          {{"full", studies::native<&Thread::full>},
                           {"subsampled", studies::native<&Thread::subsampled>},
                           {"halve", studies::native<&Thread::halve>},
                           {"refine", studies::native<&Thread::refine>},
                           {"refine_deferred", studies::native<&Thread::refine_deferred>}});
});

} // namespace

} // namespace lanescope::stereo
