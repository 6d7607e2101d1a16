#include "kernels/framework/studies/device_study.h"
#include "kernels/workloads/rasterize/study.h"

namespace lanescope::rasterize {

static const Registration registration("rasterize", nullptr,
                                       [](const TrialRequest& request) { return studies::onDevice(request, study); });

} // namespace lanescope::rasterize
