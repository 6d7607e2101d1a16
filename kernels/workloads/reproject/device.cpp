#include "kernels/framework/studies/device_study.h"
#include "kernels/workloads/reproject/study.h"

namespace lanescope::reproject {

static const Registration registration("reproject", nullptr,
                                       [](const TrialRequest& request) { return studies::onDevice(request, study); });

} // namespace lanescope::reproject
