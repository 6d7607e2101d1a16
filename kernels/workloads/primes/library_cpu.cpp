#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/primes/problem.h"
#include <primesieve.hpp>

namespace lanescope::primes {
namespace {

class PrimesieveTrial final : public CpuTrial {
public:
    explicit PrimesieveTrial(const TrialRequest& request) : CpuTrial(request, makeProblem(request.point)) {}

private:
    Computation bind() override {
        tuning().note("library", std::string("primesieve"));
        primesieve::set_num_threads(static_cast<int>(pool().size()));
        return [this, range = point().range()] {
            storeCount(array(Count), primesieve::count_primes(range.first + 1, range.end()));
        };
    }
};

const Registration registration("primes", "library", construct<PrimesieveTrial>);

} // namespace
} // namespace lanescope::primes
