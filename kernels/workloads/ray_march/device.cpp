#include "kernels/framework/studies/device_study.h"
#include "kernels/workloads/ray_march/study.h"

namespace lanescope::rays {

static const Registration registration("ray-march", nullptr,
                                       [](const TrialRequest& request) { return studies::onDevice(request, study); });

} // namespace lanescope::rays
