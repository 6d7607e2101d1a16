#include "core/tasks/run_plan.h"
#include "core/tasks/checkup.h"
#include "core/tasks/sanitizer.h"
#include "core/tasks/tuner.h"

namespace lanescope {

void runPlan(const Plan& plan, Catalogue catalogue, const RunObserver& observer, const std::stop_token& stop,
             const WorkerPolicy& policy) {
    if (plan.purpose == Purpose::Tune)
        runSearches(plan, catalogue, observer, stop, policy);
    else if (plan.purpose == Purpose::Sanitize)
        runSanitizer(plan, catalogue, observer, stop, policy);
    else if (plan.purpose == Purpose::Checkup)
        runCheckup(plan, catalogue, observer, stop, policy);
    else
        runSweeps(plan, catalogue, observer, stop, policy);
}

} // namespace lanescope
