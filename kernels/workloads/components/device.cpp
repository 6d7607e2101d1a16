#include "kernels/framework/studies/device_study.h"
#include "kernels/workloads/components/study.h"

namespace lanescope::components {

static const Registration registration("components", nullptr,
                                       [](const TrialRequest& request) { return studies::onDevice(request, study); });

} // namespace lanescope::components
