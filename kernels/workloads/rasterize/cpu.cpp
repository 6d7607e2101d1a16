#include "kernels/framework/studies/cpu_study.h"
#include "kernels/workloads/rasterize/study.h"

namespace lanescope::rasterize {
namespace {

struct Thread : studies::NativeThread {
#define LS_KERNEL_FILE "kernels/workloads/rasterize/draw.cl"
#include "kernels/framework/studies/native_source.inc"
};

const Registration registration("rasterize", nullptr, [](const TrialRequest& request) {
    return studies::onCpu(request, study,
                          {{"draw_keys", studies::native<&Thread::draw_keys>},
                           {"resolve", studies::native<&Thread::resolve>},
                           {"bin", studies::native<&Thread::bin>},
                           {"draw_bins", studies::native<&Thread::draw_bins>}});
});

} // namespace

} // namespace lanescope::rasterize
