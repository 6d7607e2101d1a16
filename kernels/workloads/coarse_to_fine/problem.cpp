#include "kernels/framework/studies/picture.h"
#include "kernels/framework/studies/scenery.h"
#include "kernels/workloads/coarse_to_fine/study.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace lanescope::stereo {
namespace {

class MatchProblem final : public PictureProblem {
public:
    explicit MatchProblem(const Point& at)
        : PictureProblem(at, Array("left", Array::Input, Scalar::U32, at.size, at.size),
                         Array("right", Array::Input, Scalar::U32, at.size, at.size),
                         Array("disparity", Array::Output, Scalar::U32, at.size, at.size),
                         Array("work", Array::Evidence, Scalar::U32, at.size, at.size)) {}

    /// Every surface has a grain at every scale, so that each level of a pyramid has something to match.
    void makeInputs(const ThreadPool& pool) override {
        const scenery::Balls scene(point().seed);
        pool.forEachTask(side(), [&](std::uint64_t row, unsigned /*thread*/) {
            const auto left = words(Left).subspan(row * side(), side());
            const auto right = words(Right).subspan(row * side(), side());
            std::vector<std::size_t> nearest(side());
            for (std::size_t x = 0; x < side(); ++x) // stays where only the right camera can see
                right[x] = static_cast<std::uint32_t>(
                    96 + 64 * scenery::hashOf(point().seed + 1, static_cast<std::int64_t>(row * side() + x)));
            for (std::size_t x = 0; x < side(); ++x) {
                const scenery::Balls::Sight sight = scene.at(row * side() + x, side());
                const double grain =
                    scenery::noiseAt(point().seed, static_cast<double>(x) / 64, static_cast<double>(row) / 64, 7, 1);
                left[x] = static_cast<std::uint32_t>(
                    std::clamp(0.3 * (sight.colour >> 8 & 255) + 360 * grain - 100, 0.0, 255.0));
                const auto shift =
                    std::min<std::size_t>(static_cast<std::size_t>(sight.nearness / 0.62 * disparitiesFor(side())),
                                          disparitiesFor(side()) - 1);
                if (shift <= x && shift >= nearest[x - shift])
                    std::tie(nearest[x - shift], right[x - shift]) = std::pair(shift, left[x]);
            }
        });
    }

    CheckOutcome check(const ThreadPool& pool) const override {
        if (m_exact.empty())
            findExact(pool);
        if (point().variant == "full")
            return requireEach<std::uint32_t>(array(Disparity), [&](std::uint64_t i) { return m_exact[i]; });
        difference().resize(pixels());
        for (std::size_t i = 0; i < pixels(); ++i) {
            if (words(Disparity)[i] >= disparitiesFor(side()))
                return wrongElement(array(Disparity), std::to_string(i), words(Disparity)[i], m_exact[i]);
            difference()[i] = std::abs(static_cast<float>(words(Disparity)[i]) - static_cast<float>(m_exact[i]));
        }
        const double share =
            static_cast<double>(std::ranges::count_if(difference(), [](float off) { return off > 1; })) /
            static_cast<double>(pixels());
        if (share > mostWrong)
            return Mismatch{Text(LS_TEXT("Core", "%1 of the disparities are off by more than 1, and the bound is %2."),
                                 fmt::format("{:.1f}%", 100 * share), fmt::format("{}%", 100 * mostWrong))};
        return CheckReport{share, mostWrong};
    }

private:
    static constexpr double mostWrong = 0.1;

    /// A row at a time, with each window's cost as the sum of five columns' costs.
    void findExact(const ThreadPool& pool) const {
        m_exact.resize(pixels());
        const auto inside = [&](std::size_t plusTwo) { return std::clamp<std::size_t>(plusTwo, 2, side() + 1) - 2; };
        pool.forEachTask(side(), [&](std::uint64_t row, unsigned /*thread*/) {
            std::vector<std::uint32_t> lowest(side(), UINT32_MAX);
            for (std::uint32_t shift = disparitiesFor(side()); shift-- > 0;) {
                std::vector<std::uint32_t> columns(side());
                for (std::size_t y = row; y < row + 5; ++y) {
                    const auto left = words(Left).subspan(inside(y) * side());
                    const auto right = words(Right).subspan(inside(y) * side());
                    for (std::size_t x = 0; x < columns.size(); ++x) {
                        const std::uint32_t other = right[x > shift ? x - shift : 0];
                        columns[x] += left[x] > other ? left[x] - other : other - left[x];
                    }
                }
                for (std::size_t x = 0; x < side(); ++x) {
                    const std::uint32_t cost = columns[inside(x)] + columns[inside(x + 1)] + columns[x] +
                                               columns[inside(x + 3)] + columns[inside(x + 4)];
                    if (cost <= lowest[x])
                        std::tie(lowest[x], m_exact[row * side() + x]) = std::pair(cost, shift);
                }
            }
        });
    }

    /// From dark blue for what is far to yellow for what is near.
    std::vector<std::uint32_t> picture() const override {
        constexpr std::array<std::uint32_t, 5> stops{0x14184c, 0x7a2c9c, 0xe0507c, 0xff9c48, 0xfff490};
        std::vector<std::uint32_t> colours(pixels());
        std::ranges::transform(words(Disparity), colours.begin(), [&](std::uint32_t disparity) {
            const double along = std::min(3.999, 4.0 * disparity / (disparitiesFor(side()) - 1));
            const auto stop = static_cast<std::size_t>(along);
            return scenery::blend(stops[stop], stops[stop + 1], along - std::floor(along));
        });
        return colours;
    }

    double workAt(std::size_t pixel) const override { return words(Work)[pixel]; }

    mutable std::vector<std::uint32_t> m_exact;
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<MatchProblem>(point);
}

} // namespace lanescope::stereo
