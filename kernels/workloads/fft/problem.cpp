// The definition, in extended precision. A short transform is compared element by element. For a long one that would
// cost n², so a few elements of y are, and a few of x are recomputed from y, in each of which all of y takes part.

#include "kernels/workloads/fft/problem.h"
#include "kernels/framework/random.h"
#include "kernels/framework/wide.h"
#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <limits>
#include <numeric>

namespace lanescope::fft {
namespace {

template <class Real>
struct WideComplex {
    Wide<Real> re = 0.0;
    Wide<Real> im = 0.0;

    void addProduct(auto aRe, auto aIm, const WideComplex& b) {
        re += aRe * b.re - aIm * b.im;
        im += aRe * b.im + aIm * b.re;
    }
};

/// exp(-2 pi i k / n), as the product of entries in two short tables, since a wide sine is slow.
template <class Real>
class Turns {
public:
    explicit Turns(std::uint64_t n)
        : m_n(n), m_step(static_cast<std::uint64_t>(std::sqrt(static_cast<double>(n))) + 1) {
        for (std::uint64_t k = 0; k < m_step; ++k) {
            m_fine.push_back(exactly(k));
            m_coarse.push_back(exactly(k * m_step));
        }
    }

    WideComplex<Real> operator[](std::uint64_t k) const {
        const WideComplex<Real>& fine = m_fine[k % m_n % m_step];
        WideComplex<Real> product;
        product.addProduct(fine.re, fine.im, m_coarse[k % m_n / m_step]);
        return product;
    }

private:
    WideComplex<Real> exactly(std::uint64_t k) const {
        const dd_real angle = -dd_real::_2pi * static_cast<double>(k) / static_cast<double>(m_n);
        if constexpr (std::is_same_v<Wide<Real>, double>)
            return {std::cos(toDouble(angle)), std::sin(toDouble(angle))};
        else
            return {cos(angle), sin(angle)};
    }

    std::uint64_t m_n;
    std::uint64_t m_step;
    std::vector<WideComplex<Real>> m_fine;
    std::vector<WideComplex<Real>> m_coarse;
};

class FftProblem final : public Problem {
public:
    explicit FftProblem(const Point& at)
        : Problem(at, Array::ofComplex("x", Array::Input, at.precision, at.size),
                  Array::ofComplex("y", Array::Output, at.precision, at.size)) {}

    CheckOutcome check(const ThreadPool& pool) const override {
        return withReal(point().precision, [&]<class Real>(Real) { return compare<Real>(pool); });
    }

private:
    static constexpr std::uint64_t longestComparedWhole = 2048;
    static constexpr std::size_t probes = 4;

    /// The sum of values[j] × turns[j × frequency], in blocks that share their first turn.
    template <class Real>
    WideComplex<Real> dot(ArrayIndex index, std::uint64_t frequency, const Turns<Real>& turns) const {
        const std::uint64_t n = point().size;
        const auto values = array(index).as<const Real>();
        std::vector<WideComplex<Real>> inner(
            std::min<std::uint64_t>(1024, static_cast<std::uint64_t>(std::sqrt(point().n()))));
        for (std::uint64_t j = 0; j < inner.size(); ++j)
            inner[j] = turns[j * frequency];
        WideComplex<Real> sum;
        for (std::uint64_t first = 0; first < n; first += inner.size()) {
            WideComplex<Real> block;
            for (std::uint64_t j = first; j < std::min(n, first + inner.size()); ++j)
                block.addProduct(values[2 * j], values[2 * j + 1], inner[j - first]);
            sum.addProduct(block.re, block.im, turns[first * frequency]);
        }
        return sum;
    }

    template <class Real>
    CheckOutcome compare(const ThreadPool& pool) const {
        const std::uint64_t n = point().size;
        // Relative to the root-mean-square size. A good FFT errs by about 0.3 ε sqrt(log2 n) there, and Bluestein's
        // method by three times that; this leaves room for the worst of thousands of elements.
        const double tolerance = 2 * std::numeric_limits<Real>::epsilon() * (2 + std::log2(point().n()));
        const double sizeOfX = std::sqrt(2.0 / 3); // both parts are uniform in (-1, 1)

        const bool whole = n <= longestComparedWhole;
        std::vector<std::uint32_t> places(whole ? n : 2 * probes);
        if (whole)
            std::iota(places.begin(), places.end(), 0);
        else
            fillUniform(places, {point().seed, Y}, pool);
        const auto isOfX = [&](std::uint64_t i) { return !whole && i < probes; };
        std::vector<WideComplex<Real>> expected(places.size());
        const Turns<Real> turns(n);
        pool.forEachTask(places.size(), [&](std::uint64_t i, unsigned /*thread*/) {
            expected[i] = isOfX(i) ? dot<Real>(Y, n - places[i] % n, turns) : dot<Real>(X, places[i] % n, turns);
        });

        double worst = 0;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const std::uint64_t place = places[i] % n;
            const Real* actual = &array(isOfX(i) ? X : Y).template as<const Real>()[2 * place];
            const double scale = isOfX(i) ? point().n() : 1;
            const double distance =
                std::hypot(toDouble(actual[0] - expected[i].re / scale), toDouble(actual[1] - expected[i].im / scale));
            const double error = distance / (isOfX(i) ? sizeOfX : sizeOfX * std::sqrt(point().n()));
            if (error <= tolerance) // so that NaN fails
                worst = std::max(worst, error);
            else if (isOfX(i))
                return Mismatch{Text(LS_TEXT("Core", "Transformed back, y misses x[%1] by %2."), place,
                                     fmt::format("{:.3g}", distance))};
            else
                return Mismatch{Text(LS_TEXT("Core", "%1[%2] is %3; it should be %4."), "y", place,
                                     fmt::format("{}{:+}i", actual[0], actual[1]),
                                     fmt::format("{}{:+}i", static_cast<Real>(toDouble(expected[i].re)),
                                                 static_cast<Real>(toDouble(expected[i].im))))};
        }
        return CheckReport{worst, tolerance};
    }
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<FftProblem>(point);
}

} // namespace lanescope::fft
