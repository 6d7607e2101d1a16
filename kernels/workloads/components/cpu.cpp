#include "kernels/framework/studies/cpu_study.h"
#include "kernels/workloads/components/study.h"

namespace lanescope::components {
namespace {

struct Thread : studies::NativeThread {
#define LS_KERNEL_FILE "kernels/workloads/components/label.cl"
#include "kernels/framework/studies/native_source.inc"
};

const Registration registration("components", nullptr, [](const TrialRequest& request) {
    return studies::onCpu(request, study,
                          {{"test_links", studies::native<&Thread::test_links>},
                           {"join_links", studies::native<&Thread::join_links>},
                           {"label_serially", studies::native<&Thread::label_serially>},
                           {"flatten", studies::native<&Thread::flatten>}});
});

} // namespace

} // namespace lanescope::components
