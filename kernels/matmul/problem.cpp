// Freivalds' check: for a random x, c x must equal a (b x). It costs n² and every element of c takes part.

#include "kernels/matmul/problem.h"

#include "kernels/common/random.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace lanescope::matmul {
namespace {

/// Wider than either precision on the platforms that have such a type.
using Wide = long double;

/// A sum of products, and the size that it would have on average over the signs of its terms.
struct Sum {
    Wide value = 0;
    double squares = 0;
};

class MatmulProblem final : public Problem {
public:
    explicit MatmulProblem(const Point& at)
        : Problem(at, Array("a", Array::Input, at.precision, at.size, at.size),
                  Array("b", Array::Input, at.precision, at.size, at.size),
                  Array("c", Array::Output, at.precision, at.size, at.size)) {}

    CheckOutcome check(const ThreadPool& pool) const override {
        return withReal(point().precision, [&]<class Real>(Real) { return freivalds<Real>(pool); });
    }

private:
    template <class Real>
    std::vector<Sum> times(ArrayIndex index, const std::vector<Sum>& vector, const ThreadPool& pool) const {
        const std::uint64_t n = point().size;
        const auto matrix = array(index).as<const Real>();
        std::vector<Sum> product(n);
        pool.forEachPart(n, 64, [&](std::uint64_t begin, std::uint64_t end) {
            for (std::uint64_t row = begin; row < end; ++row) {
                Sum sum;
                for (std::uint64_t column = 0; column < n; ++column) {
                    const double element = matrix[row * n + column];
                    sum.value += element * vector[column].value;
                    sum.squares += element * element * vector[column].squares;
                }
                product[row] = sum;
            }
        });
        return product;
    }

    /// Each entry is at least 1/2 in size, so no column of c can hide behind a small one.
    std::vector<Sum> probeVector(const ThreadPool& pool) const {
        std::vector<double> uniform(point().size);
        fillUniform(uniform, point().seed, C, pool);
        std::vector<Sum> x(uniform.size());
        std::ranges::transform(uniform, x.begin(), [](double u) {
            const double entry = (u + std::copysign(1, u)) / 2;
            return Sum{entry, entry * entry};
        });
        return x;
    }

    template <class Real>
    CheckOutcome freivalds(const ThreadPool& pool) const {
        const std::uint64_t n = point().size;
        // Rounding in a dot product of n terms grows as sqrt(n). This is about twenty standard deviations of it, and
        // still a tenth of what 10-bit tensor arithmetic would give at any size that fits in memory.
        const double tolerance = 3 * std::numeric_limits<Real>::epsilon() * std::sqrt(static_cast<double>(n));
        const std::vector<Sum> x = probeVector(pool);
        const std::vector<Sum> expected = times<Real>(A, times<Real>(B, x, pool), pool);
        const std::vector<Sum> actual = times<Real>(C, x, pool);
        double worst = 0;
        for (std::uint64_t row = 0; row < n; ++row) {
            const double error = std::abs(static_cast<double>(actual[row].value - expected[row].value)) /
                                 std::sqrt(expected[row].squares);
            if (!(error <= tolerance)) // written so that NaN fails
                return worstElementOf<Real>(row);
            worst = std::max(worst, error);
        }
        return CheckReport{worst, tolerance};
    }

    template <class Real>
    Mismatch worstElementOf(std::uint64_t row) const {
        const std::uint64_t n = point().size;
        const auto a = array(A).as<const Real>().subspan(row * n, n);
        const auto b = array(B).as<const Real>();
        const auto c = array(C).as<const Real>().subspan(row * n, n);
        std::vector<Wide> exact(n);
        for (std::uint64_t k = 0; k < n; ++k)
            for (std::uint64_t column = 0; column < n; ++column)
                exact[column] += static_cast<Wide>(a[k]) * b[k * n + column];
        const auto distance = [&](std::uint64_t column) {
            return std::isnan(c[column]) ? INFINITY : std::abs(c[column] - exact[column]);
        };
        std::uint64_t worst = 0;
        for (std::uint64_t column = 1; column < n; ++column)
            worst = distance(column) > distance(worst) ? column : worst;
        return wrongElement(array(C), fmt::format("{}, {}", row, worst), c[worst], static_cast<double>(exact[worst]));
    }
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<MatmulProblem>(point);
}

} // namespace lanescope::matmul
