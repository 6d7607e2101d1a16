#include "kernels/framework/studies/picture.h"
#include "kernels/framework/studies/scenery.h"
#include "kernels/workloads/components/study.h"
#include <algorithm>

namespace lanescope::components {
namespace {

class LabelProblem final : public PictureProblem {
public:
    explicit LabelProblem(const Point& at)
        : PictureProblem(at, Array("colours", Array::Input, Scalar::U32, at.size, at.size),
                         Array("labels", Array::Output, Scalar::U32, at.size, at.size),
                         Array("work", Array::Evidence, Scalar::U32, at.size, at.size)) {}

    /// A contour map with a little grain. Its bands wind, so that distant parts of one are joined late.
    void makeInputs(const ThreadPool& pool) override {
        pool.forEachTask(side(), [&](std::uint64_t row, unsigned /*thread*/) {
            for (std::size_t x = 0; x < side(); ++x) {
                const double height = scenery::noiseAt(point().seed, 4 * static_cast<double>(x) / point().n(),
                                                       4 * static_cast<double>(row) / point().n(), 3, 0.35);
                const double grain =
                    scenery::hashOf(point().seed, static_cast<std::int64_t>(x), static_cast<std::int64_t>(row));
                words(Colours)[row * side() + x] =
                    scenery::shaded(scenery::brightColour(static_cast<std::uint64_t>(9 * height)), 0.95 + 0.04 * grain);
            }
        });
    }

    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        if (m_exact.empty())
            floodAll();
        return requireEach<std::uint32_t>(array(Labels), [&](std::uint64_t i) { return m_exact[i]; });
    }

    void report(Result& result) const override {
        PictureProblem::report(result);
        const std::vector<std::uint32_t> areas = areasByLabel();
        result.answer["components"] =
            integer(std::ranges::count_if(areas, [](std::uint32_t area) { return area > 0; }));
        result.answer["largest"] = integer(std::ranges::max(areas));
    }

private:
    /// The kernels' test, rearranged: |a - b|² is at most 1/1024 of |a|² + |b|².
    bool areAlike(std::size_t a, std::size_t b) const {
        const auto around = [&](std::size_t pixel, std::size_t k) {
            const auto inside = [&](std::size_t plusOne) { return std::clamp<std::size_t>(plusOne, 1, side()) - 1; };
            return words(Colours)[inside(pixel / side() + k / 3) * side() + inside(pixel % side() + k % 3)];
        };
        std::int64_t balance = 0;
        for (std::size_t k = 0; k < 9; ++k) {
            const auto [first, second] = std::pair(around(a, k), around(b, k));
            for (const int shift : {0, 8, 16}) {
                const std::int64_t p = first >> shift & 255;
                const std::int64_t q = second >> shift & 255;
                balance += p * p + q * q - 1024 * (p - q) * (p - q);
            }
        }
        return balance >= 0;
    }

    void floodAll() const {
        m_exact.assign(pixels(), poisonWord);
        std::vector<std::size_t> frontier;
        for (std::uint32_t start = 0; start < pixels(); ++start) {
            if (m_exact[start] != poisonWord)
                continue;
            m_exact[start] = start;
            for (frontier = {start}; !frontier.empty();) {
                const std::size_t i = frontier.back();
                frontier.pop_back();
                for (const std::size_t next :
                     {i % side() > 0 ? i - 1 : i, (i + 1) % side() > 0 ? i + 1 : i, i - side(), i + side()})
                    if (next < pixels() && m_exact[next] == poisonWord && areAlike(i, next)) {
                        m_exact[next] = start;
                        frontier.push_back(next);
                    }
            }
        }
    }

    std::vector<std::uint32_t> areasByLabel() const {
        std::vector<std::uint32_t> areas(pixels());
        for (const std::uint32_t label : words(Labels))
            ++areas[label % pixels()];
        return areas;
    }

    /// A colour for each component. The slivers along the edges are dark.
    std::vector<std::uint32_t> picture() const override {
        const std::vector<std::uint32_t> areas = areasByLabel();
        std::vector<std::uint32_t> colours(pixels());
        std::ranges::transform(words(Labels), colours.begin(), [&](std::uint32_t label) {
            const auto colour = scenery::brightColour(static_cast<std::uint64_t>(1000 * scenery::hashOf(0, label)));
            return areas[label % pixels()] <= side() / 8
                       ? 0x141a2eU
                       : scenery::blend(colour, 0xffffff, 0.5 * scenery::hashOf(1, label));
        });
        return colours;
    }

    double workAt(std::size_t pixel) const override { return words(Work)[pixel]; }

    mutable std::vector<std::uint32_t> m_exact;
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<LabelProblem>(point);
}

} // namespace lanescope::components
