#include "kernels/framework/studies/cpu_study.h"
#include "kernels/workloads/reproject/study.h"

namespace lanescope::reproject {
namespace {

struct Thread : studies::NativeThread {
#define LS_KERNEL_FILE "kernels/workloads/reproject/warp.cl"
#include "kernels/framework/studies/native_source.inc"
};

const Registration registration("reproject", nullptr, [](const TrialRequest& request) {
    return studies::onCpu(request, study,
                          {{"via_world", studies::native<&Thread::via_world>},
                           {"folded", studies::native<&Thread::folded>},
                           {"patches", studies::native<&Thread::patches>}});
});

} // namespace

} // namespace lanescope::reproject
