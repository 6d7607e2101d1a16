#include "kernels/framework/studies/picture.h"
#include "kernels/framework/studies/scenery.h"
#include "kernels/workloads/reproject/study.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace lanescope::reproject {
namespace {

/// The first three rows of a 4 × 4 matrix whose last is (0, 0, 0, 1).
using Affine = std::array<double, 12>;

Affine turnedAndMoved(double angle, double x, double y, double z) {
    return {std::cos(angle), 0, std::sin(angle), x, 0, 1, 0, y, -std::sin(angle), 0, std::cos(angle), z};
}

Affine operator*(const Affine& a, const Affine& b) {
    Affine product{};
    for (std::size_t i = 0; i < product.size(); ++i) {
        for (std::size_t k = 0; k < 3; ++k)
            product[i] += a[i / 4 * 4 + k] * b[4 * k + i % 4];
        product[i] += i % 4 == 3 ? a[i] : 0;
    }
    return product;
}

class WarpProblem final : public PictureProblem {
public:
    explicit WarpProblem(const Point& at)
        : PictureProblem(at, Array("cameras", Array::Input, Scalar::F32, 38),
                         Array("nearness", Array::Input, Scalar::F32, at.size, at.size),
                         Array("u", Array::Output, Scalar::F32, at.size, at.size),
                         Array("v", Array::Output, Scalar::F32, at.size, at.size)) {}

    void makeInputs(const ThreadPool& pool) override {
        const Affine toWorld = turnedAndMoved(0.5, 1, 2, 3);
        const Affine fromWorld = turnedAndMoved(-0.5, 0, 0, 0) * turnedAndMoved(0, -1, -2, -3);
        const Affine step = turnedAndMoved(turn, moveX, moveY, moveZ);
        const double n = point().n();
        const Affine lens{n, 0, centre(), 0, 0, n, centre(), 0, 0, 0, 1, 0};
        const Affine ray{1 / n, 0, -centre() / n, 0, 0, 1 / n, -centre() / n, 0, 0, 0, 1, 0};
        float* next = array(Cameras).as<float>().data();
        for (const Affine& matrix : {toWorld, step * fromWorld, lens * step * ray, Affine{n, centre()}})
            for (const double value : matrix)
                if (next != std::to_address(array(Cameras).as<float>().end()))
                    *next++ = static_cast<float>(value);

        const scenery::Balls scene(point().seed);
        m_colours.resize(pixels());
        pool.forEachPart(pixels(), 4096, [&](std::uint64_t begin, std::uint64_t end) {
            for (std::uint64_t i = begin; i < end; ++i) {
                const scenery::Balls::Sight sight = scene.at(i, side());
                array(Nearness).as<float>()[i] = static_cast<float>(std::max(sight.nearness, 0.05));
                m_colours[i] = sight.colour;
            }
        });
    }

    /// From the second camera's pose, with none of the matrices.
    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        const double n = point().n();
        const double tolerance = isApproximate() ? 0.5 + n / 50 : 32 * 0x1p-23 * n;
        const auto u = array(U).as<const float>();
        const auto v = array(V).as<const float>();
        difference().resize(isApproximate() ? pixels() : 0);
        double worst = 0;
        double sum = 0;
        for (std::size_t i = 0; i < pixels(); ++i) {
            const auto [row, column] = std::pair(i / side(), i % side());
            const double depth = 1.0 / array(Nearness).as<const float>()[i];
            const double x = (static_cast<double>(column) - centre()) / n * depth;
            const double y = (static_cast<double>(row) - centre()) / n * depth;
            const double z = depth * std::cos(turn) - x * std::sin(turn) + moveZ;
            const double rightU = n * (x * std::cos(turn) + depth * std::sin(turn) + moveX) / z + centre();
            const double rightV = n * (y + moveY) / z + centre();
            const double error = std::hypot(u[i] - rightU, v[i] - rightV);
            if (!(error <= tolerance))
                return std::abs(u[i] - rightU) < std::abs(v[i] - rightV) || std::isnan(v[i])
                           ? wrongElement(array(V), fmt::format("{}, {}", row, column), v[i], rightV)
                           : wrongElement(array(U), fmt::format("{}, {}", row, column), u[i], rightU);
            worst = std::max(worst, error);
            sum += error;
            if (isApproximate())
                difference()[i] = static_cast<float>(error);
        }
        if (const double mean = sum / (n * n); mean > mostMeanError)
            return Mismatch{Text(LS_TEXT("Core", "It is %1 pixels off on average, and the bound is %2."),
                                 fmt::format("{:.3}", mean), fmt::format("{}", mostMeanError))};
        return CheckReport{worst, tolerance};
    }

private:
    static constexpr double turn = 0.16, moveX = -0.6, moveY = 0.12, moveZ = -0.1;
    static constexpr double mostMeanError = 0.25;

    double centre() const { return (point().n() - 1) / 2; }
    bool isApproximate() const { return point().variant == "patches"; }

    /// The second camera's view. What the first could not see stays dark.
    std::vector<std::uint32_t> picture() const override {
        std::vector<std::uint32_t> colours(pixels(), 0x141a2e);
        std::vector<float> nearest(pixels());
        const auto last = static_cast<float>(side() - 1);
        for (std::size_t i = 0; i < pixels(); ++i)
            for (const auto& [dx, dy] :
                 {std::pair(0.F, 0.F), {1, 0}, {0, 1}, {1, 1}}) { // or cracks would open where it stretches
                const float x = std::floor(array(U).as<const float>()[i]) + dx;
                const float y = std::floor(array(V).as<const float>()[i]) + dy;
                if (!(x >= 0 && y >= 0 && x <= last && y <= last))
                    continue;
                const std::size_t to = static_cast<std::size_t>(y) * side() + static_cast<std::size_t>(x);
                if (const float nearness = array(Nearness).as<const float>()[i]; nearness > nearest[to])
                    std::tie(nearest[to], colours[to]) = std::pair(nearness, m_colours[i]);
            }
        return colours;
    }

    /// Operations on floats, counted from the kernels. A patch's own are spread over its pixels.
    double workAt(std::size_t /*pixel*/) const override {
        return isApproximate()               ? 8 + (39 + 14.0 * patchSide) / (patchSide * patchSide)
               : point().variant == "folded" ? 21
                                             : 49;
    }

    std::vector<std::uint32_t> m_colours;
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<WarpProblem>(point);
}

} // namespace lanescope::reproject
