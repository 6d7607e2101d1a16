#include "kernels/workloads/lu/problem.h"
#include <algorithm>
#include <cmath>
#include <numeric>

namespace lanescope::lu {
namespace {

using Vector = std::vector<double>;

double oneNorm(const Vector& vector) {
    return std::accumulate(vector.begin(), vector.end(), 0.0,
                           [](double sum, double entry) { return sum + std::abs(entry); });
}

template <class Real>
class FactoredMatrix {
public:
    FactoredMatrix(const Problem& problem, Convention convention)
        : m_n(problem.point().size),
          m_factors(problem.array(Factors).as<const Real>()),
          m_pivots(problem.array(Pivots).as<const std::uint32_t>()),
          m_storesTranspose(convention.transposed) {}

    /// The inverse of a, or of its transpose, times x.
    Vector solve(Vector x, bool transposed) const {
        if (transposed == m_storesTranspose) { // the matrix that was factored
            for (std::size_t i = 0; i < m_n; ++i)
                std::swap(x[i], x[m_pivots[i] - 1]);
            substitute(x, true, true, m_storesTranspose);
            substitute(x, false, false, m_storesTranspose);
        } else {
            substitute(x, true, false, !m_storesTranspose);
            substitute(x, false, true, !m_storesTranspose);
            for (std::size_t i = m_n; i-- > 0;)
                std::swap(x[i], x[m_pivots[i] - 1]);
        }
        return x;
    }

private:
    /// With a triangle whose rows, or else whose columns, are the rows in memory.
    void substitute(Vector& x, bool lower, bool unitDiagonal, bool byColumns) const {
        for (std::size_t step = 0; step < m_n; ++step) {
            const std::size_t i = lower ? step : m_n - 1 - step;
            const Real* stored = &m_factors[i * m_n];
            const auto [begin, end] = lower != byColumns ? std::pair(std::size_t{0}, i) : std::pair(i + 1, m_n);
            if (!byColumns)
                x[i] -= std::inner_product(stored + begin, stored + end, x.data() + begin, 0.0);
            const double solved = x[i] /= unitDiagonal ? 1 : stored[i];
            for (std::size_t j = begin; byColumns && j < end; ++j)
                x[j] -= stored[j] * solved;
        }
    }

    std::size_t m_n;
    std::span<const Real> m_factors;
    std::span<const std::uint32_t> m_pivots;
    bool m_storesTranspose;
};

/// Climbs from the mean of the inverse's columns to the one with the largest norm.
template <class Real>
double estimateInverseNorm(const FactoredMatrix<Real>& matrix, std::size_t n) {
    constexpr int mostClimbs = 5;
    double norm = 0;
    Vector x(n, 1 / static_cast<double>(n));
    for (int climb = 0; climb < mostClimbs; ++climb) {
        Vector y = matrix.solve(x, false);
        const double reached = oneNorm(y);
        if (!std::isfinite(reached))
            return INFINITY;
        if (reached <= norm)
            break;
        norm = reached;
        std::ranges::transform(y, y.begin(), [](double entry) { return std::copysign(1, entry); });
        const Vector slopes = matrix.solve(y, true);
        x.assign(n, 0);
        x[static_cast<std::size_t>(std::ranges::max_element(slopes, {}, [](double slope) { return std::abs(slope); }) -
                                   slopes.begin())] = 1;
    }
    return norm;
}

} // namespace

double estimateRcond(const Problem& problem, Convention convention) {
    const std::size_t n = problem.point().size;
    return withReal(problem.point().precision, [&]<class Real>(Real) {
        Vector columnNorms(n);
        const Real* element = problem.array(A).as<const Real>().data();
        for (std::size_t row = 0; row < n; ++row)
            for (double& norm : columnNorms)
                norm += std::abs(*element++);
        return 1 / (std::ranges::max(columnNorms) * estimateInverseNorm(FactoredMatrix<Real>(problem, convention), n));
    });
}

} // namespace lanescope::lu
