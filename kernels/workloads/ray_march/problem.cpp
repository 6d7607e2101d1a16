#include "kernels/framework/studies/picture.h"
#include "kernels/framework/studies/scenery.h"
#include "kernels/workloads/ray_march/study.h"
#include <algorithm>
#include <array>
#include <cmath>

namespace lanescope::rays {
namespace {

class MarchProblem final : public PictureProblem {
public:
    explicit MarchProblem(const Point& at)
        : PictureProblem(at, Array("voxels", Array::Input, Scalar::U32, voxelCount / 32),
                         Array("hits", Array::Output, Scalar::U32, at.size, at.size),
                         Array("work", Array::Evidence, Scalar::U32, at.size, at.size)) {}

    /// Lakes and woods, and mountains that rise away from the camera.
    void makeInputs(const ThreadPool& /*pool*/) override {
        std::ranges::fill(words(Voxels), 0);
        m_colours.assign(voxelCount, 0);
        for (std::uint32_t z = 0; z < gridSide; ++z)
            for (std::uint32_t x = 0; x < gridSide; ++x) {
                const double far = std::hypot(x, z) / gridSide;
                const double height =
                    std::clamp((scenery::noiseAt(point().seed, x / 30.0, z / 30.0, 4) - 0.25) * (0.5 + 1.3 * far * far),
                               0.0, 0.95);
                const auto top = static_cast<std::uint32_t>(std::max(height, scenery::seaLevel) * (gridHeight - 2));
                for (std::uint32_t y = 0; y <= top; ++y)
                    place(x, y, z, scenery::groundColour(height));
                if (height > 0.26 && height < 0.5 && scenery::hashOf(point().seed, x, z) < 0.012)
                    plantTree(x, top + 1, z);
            }
    }

    CheckOutcome check(const ThreadPool& pool) const override {
        if (m_exact.empty()) {
            m_exact.resize(pixels());
            pool.forEachTask(side(), [&](std::uint64_t row, unsigned /*thread*/) {
                for (std::size_t column = 0; column < side(); ++column)
                    m_exact[row * side() + column] = trace(column, row);
            });
        }
        return requireEach<std::uint32_t>(array(Hits), [&](std::uint64_t i) { return m_exact[i]; });
    }

private:
    static constexpr std::uint32_t voxelCount = gridSide * gridSide * gridHeight;

    static std::uint32_t indexOf(std::uint32_t x, std::uint32_t y, std::uint32_t z) {
        return (y * gridSide + z) * gridSide + x;
    }

    void place(std::uint32_t x, std::uint32_t y, std::uint32_t z, std::uint32_t colour) {
        if (x >= gridSide || z >= gridSide)
            return;
        const std::uint32_t voxel = indexOf(x, y, z);
        words(Voxels)[voxel / 32] |= 1U << voxel % 32;
        m_colours[voxel] = scenery::shaded(colour, 0.92 + 0.08 * scenery::hashOf(0, voxel));
    }

    void plantTree(std::uint32_t x, std::uint32_t y, std::uint32_t z) {
        for (std::uint32_t k = 0; k < 18; ++k)
            place(x + k % 3 - 1, y + 2 + k / 9, z + k / 3 % 3 - 1, 0x1f7a3c);
        for (const std::uint32_t k : {0U, 1U, 4U})
            place(x, y + k, z, k < 2 ? 0x7a5230 : 0x2f9a4c);
    }

    /// By the times of the crossings themselves. Equal fractions of such small numbers divide to equal doubles.
    std::uint32_t trace(std::size_t column, std::size_t row) const {
        const double n = point().n();
        const double across = 2 * static_cast<double>(column) + 1 - n;
        const std::array direction{4 * across + 5 * n, 2 * n - 10 * static_cast<double>(row) - 5, 7 * n - 3 * across};
        std::array<std::uint32_t, 3> at{2, 56, 0};
        std::array<double, 3> halves{1, 1, 1};
        std::array<double, 3> times{};
        std::ranges::transform(direction, times.begin(), [](double speed) { return 1 / std::abs(speed); });
        for (;;) {
            const auto axis = static_cast<std::uint32_t>(std::ranges::min_element(times) - times.begin());
            direction[axis] > 0 ? ++at[axis] : --at[axis];
            times[axis] = (halves[axis] += 2) / std::abs(direction[axis]);
            if (at[0] >= gridSide || at[1] >= gridHeight || at[2] >= gridSide)
                return 3;
            if (const std::uint32_t voxel = indexOf(at[0], at[1], at[2]); m_colours[voxel] != 0)
                return 4 * voxel + axis;
        }
    }

    std::vector<std::uint32_t> picture() const override {
        constexpr std::array light{0.78, 1.0, 0.58, 0.0};
        constexpr std::uint32_t haze = 0xd8e8f8;
        std::vector<std::uint32_t> colours(pixels());
        for (std::size_t i = 0; i < pixels(); ++i) {
            const std::uint32_t hit = words(Hits)[i];
            const std::uint32_t voxel = hit / 4 % voxelCount;
            const double far = std::hypot(voxel % gridSide, voxel / gridSide % gridSide) / gridSide;
            colours[i] =
                hit == 3 ? scenery::blend(0x4888e0, haze, 2.6 * static_cast<double>(i) / static_cast<double>(pixels()))
                         : scenery::blend(scenery::shaded(m_colours[voxel], light[hit % 4]), haze, 0.22 * far * far);
        }
        return colours;
    }

    double workAt(std::size_t pixel) const override { return words(Work)[pixel]; }

    std::vector<std::uint32_t> m_colours; ///< of each voxel; 0 for air
    mutable std::vector<std::uint32_t> m_exact;
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<MarchProblem>(point);
}

} // namespace lanescope::rays
