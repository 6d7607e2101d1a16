#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/lu/problem.h"
#include <cblas.h>
#define HAVE_LAPACK_CONFIG_H
#define LAPACK_COMPLEX_CPP
#include <algorithm>
#include <lapacke.h>

namespace lanescope::lu {
namespace {

/// It is called column-major, which spares LAPACKE's transposing: the transpose has the same determinant, and the
/// transposed inverse.
class LapackTrial final : public CpuTrial {
public:
    explicit LapackTrial(const TrialRequest& request)
        : CpuTrial(request, makeProblem(request.point, {.transposed = true, .leftInverse = true})) {}

private:
    Computation bind() override {
        tuning().note("library", std::string("LAPACK"));
        openblas_set_num_threads(static_cast<int>(pool().size()));
        return isDouble(point().precision) ? call<double>(LAPACKE_dgetrf_work, LAPACKE_dgetri_work)
                                           : call<float>(LAPACKE_sgetrf_work, LAPACKE_sgetri_work);
    }

    template <class Real>
    Computation call(auto getrf, auto getri) const {
        constexpr lapack_int blockColumns = 256;              // more than getri asks for
        const auto n = static_cast<lapack_int>(point().size); // memory runs out long before this could wrap
        return [=, this, work = std::vector<Real>(point().size * blockColumns)]() mutable {
            const auto factors = array(Factors).as<Real>();
            std::ranges::copy(array(A).as<Real>(), factors.begin());
            const lapack_int firstZeroPivot =
                getrf(LAPACK_COL_MAJOR, n, n, factors.data(), n, data<lapack_int>(Pivots));
            for (std::uint64_t i = 0; i < point().size; ++i)
                data<Real>(Diagonal)[i] = factors[i * (point().size + 1)];
            if (!inverts(point()))
                return;
            if (firstZeroPivot > 0) {
                std::ranges::fill(array(Inverse).as<Real>(), Real{0});
                return;
            }
            std::ranges::copy(factors, data<Real>(Inverse));
            getri(LAPACK_COL_MAJOR, n, data<Real>(Inverse), n, data<lapack_int>(Pivots), work.data(), n * blockColumns);
        };
    }
};

const Registration inverse("inverse", "library", construct<LapackTrial>);
const Registration determinant("determinant", "library", construct<LapackTrial>);

} // namespace
} // namespace lanescope::lu
