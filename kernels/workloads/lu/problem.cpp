// Both checks are Freivalds'. Rounding in an LU factorisation is relative to |L| |U|, not to the matrix, so that is the
// scale; L's entries must then be at most 1, or a wild factorisation could excuse itself.

#include "kernels/workloads/lu/problem.h"
#include "kernels/framework/freivalds.h"
#include <algorithm>
#include <cmath>
#include <limits>

namespace lanescope::lu {
namespace {

class LuProblem final : public Problem {
public:
    template <class... More>
    LuProblem(const Point& at, Convention convention, More... more)
        : Problem(at, Array("a", Array::Input, at.precision, at.size, at.size),
                  Array("lu", Array::Evidence, at.precision, at.size, at.size),
                  Array("pivots", Array::Output, Scalar::U32, at.size),
                  Array("diagonal", Array::Output, at.precision, at.size), std::move(more)...),
          m_convention(convention) {}

    void makeInputs(const ThreadPool& pool) override {
        Problem::makeInputs(pool);
        const std::uint64_t n = point().size;
        const bool hilbert = point().choiceParam("matrix") == "hilbert";
        const std::uint64_t zeroColumn = point().choiceParam("matrix") == "singular" ? n / 2 : n;
        withReal(point().precision, [&]<class Real>(Real) {
            Real* element = array(A).as<Real>().data();
            for (std::uint64_t row = 0; row < n; ++row)
                for (std::uint64_t column = 0; column < n; ++column, ++element)
                    *element = hilbert                ? 1 / static_cast<Real>(row + column + 1)
                               : column == zeroColumn ? 0
                                                      : 10 * *element;
        });
    }

    CheckOutcome check(const ThreadPool& pool) const override {
        if (auto mismatch = withReal(point().precision, [&]<class Real>(Real) { return checkShape<Real>(); }))
            return std::move(*mismatch);
        return withReal(point().precision, [&]<class Real>(Real) -> CheckOutcome {
            // As for matmul, and a little more for the divisions, which a device may round three times worse.
            const double tolerance = 4 * std::numeric_limits<Real>::epsilon() * std::sqrt(point().n());
            const Probe x = randomProbe(point().size, point().seed, pool);
            const Residual factors = compareProbes(timesMatrix(A, x, pool), timesFactors(x, pool));
            if (!(factors.error <= tolerance)) // written so that NaN fails
                return Mismatch{
                    Text(LS_TEXT("Core", "The factors do not multiply back to the matrix, in row %1."), factors.row)};
            if (!inverts(point()))
                return CheckReport{factors.error, tolerance};
            if (isSingular())
                return requireEach<Real>(array(Inverse), [](std::uint64_t) { return Real{0}; });
            const Residual inverse = inverseResidual(x, pool);
            if (!(inverse.error <= tolerance))
                return Mismatch{
                    Text(LS_TEXT("Core", "The matrix times its inverse is not the identity, in row %1."), inverse.row)};
            return CheckReport{std::max(factors.error, inverse.error), tolerance};
        });
    }

    void report(Result& result) const override {
        const bool singular = isSingular();
        const double rcond = singular ? 0 : estimateRcond(*this, m_convention);
        result.answer = {{"singular", singular}, {"rcond", rcond}};
        if (!singular && rcond < withReal(
                                     point().precision,
                                     []<class Real>(Real) -> double { return std::numeric_limits<Real>::epsilon(); }))
            result.answer["warning"] = std::string("near-singular");
        if (inverts(point()))
            return;
        std::int64_t sign = singular ? 0 : 1;
        double logarithm = 0;
        for (std::uint64_t i = 0; i < point().size && !singular; ++i) {
            sign *= (pivotAt(i) < 0) != (pivots()[i] != i + 1) ? -1 : 1;
            logarithm += std::log(std::abs(pivotAt(i)));
        }
        result.answer["sign"] = sign;
        if (!singular)
            result.answer["log_abs_det"] = logarithm;
    }

private:
    std::span<const std::uint32_t> pivots() const { return array(Pivots).as<const std::uint32_t>(); }

    double pivotAt(std::uint64_t i) const {
        return withReal(point().precision,
                        [&]<class Real>(Real) -> double { return array(Diagonal).as<const Real>()[i]; });
    }

    bool isSingular() const {
        for (std::uint64_t i = 0; i < point().size; ++i)
            if (pivotAt(i) == 0)
                return true;
        return false;
    }

    template <class Real>
    std::optional<Mismatch> checkShape() const {
        const std::uint64_t n = point().size;
        const auto factors = array(Factors).as<const Real>();
        for (std::uint64_t i = 0; i < n; ++i) {
            if (pivots()[i] <= i || pivots()[i] > n)
                return Mismatch{
                    Text(LS_TEXT("Core", "Row %1 cannot have been exchanged with row %2."), i + 1, pivots()[i])};
            if (pivotAt(i) != factors[i * n + i])
                return wrongElement(array(Diagonal), std::to_string(i), pivotAt(i), factors[i * n + i]);
            for (std::uint64_t j = m_convention.transposed ? i + 1 : 0; j < (m_convention.transposed ? n : i); ++j)
                if (!(std::abs(factors[i * n + j]) <= 1 + 4 * std::numeric_limits<Real>::epsilon()))
                    return Mismatch{Text(LS_TEXT("Core", "lu[%1, %2] is %3, which pivoting should have kept within 1."),
                                         i, j, toString(double{factors[i * n + j]}))};
        }
        if (const std::string& kind = point().choiceParam("matrix"); kind == "singular" && !isSingular())
            return Mismatch{Text(LS_TEXT("Core", "The matrix is singular, and no pivot is 0."))};
        return std::nullopt;
    }

    Probe timesMatrix(ArrayIndex matrix, const Probe& x, const ThreadPool& pool) const {
        return times(array(matrix), x, pool, {m_convention.transposed});
    }

    /// L U x, with the rows put back.
    Probe timesFactors(const Probe& x, const ThreadPool& pool) const {
        const Probe upper = times(array(Factors), x, pool, {m_convention.transposed, MatrixView::Upper});
        Probe product = times(array(Factors), upper, pool, {m_convention.transposed, MatrixView::UnitLower});
        for (std::size_t i = product.size(); i-- > 0;)
            std::swap(product[i], product[pivots()[i] - 1]);
        return product;
    }

    Residual inverseResidual(const Probe& x, const ThreadPool& pool) const {
        const auto timesA = [&](const Probe& vector) {
            Probe product = timesMatrix(A, vector, pool);
            const Probe scale = timesFactors(vector, pool);
            for (std::size_t i = 0; i < product.size(); ++i)
                product[i].squares = scale[i].squares;
            return product;
        };
        return compareProbes(x, m_convention.leftInverse ? timesMatrix(Inverse, timesA(x), pool)
                                                         : timesA(timesMatrix(Inverse, x, pool)));
    }

    Convention m_convention;
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point, Convention convention) {
    if (inverts(point))
        return std::make_unique<LuProblem>(point, convention,
                                           Array("inverse", Array::Output, point.precision, point.size, point.size));
    return std::make_unique<LuProblem>(point, convention);
}

} // namespace lanescope::lu
