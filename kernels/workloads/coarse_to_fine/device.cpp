#include "kernels/framework/studies/device_study.h"
#include "kernels/workloads/coarse_to_fine/study.h"

namespace lanescope::stereo {

static const Registration registration("coarse-to-fine", nullptr,
                                       [](const TrialRequest& request) { return studies::onDevice(request, study); });

} // namespace lanescope::stereo
