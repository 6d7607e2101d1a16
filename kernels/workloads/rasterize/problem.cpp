#include "kernels/framework/studies/picture.h"
#include "kernels/framework/studies/scenery.h"
#include "kernels/workloads/rasterize/lists.h"
#include "kernels/workloads/rasterize/study.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace lanescope::rasterize {
namespace {

class DrawProblem final : public PictureProblem {
public:
    explicit DrawProblem(const Point& at) : PictureProblem(at) {
        const std::uint64_t triangles = trianglesFor(at.size);
        addArray({"triangles", Array::Input, Scalar::I32, triangles, wordsPerTriangle});
        addArray({"colours", Array::Input, Scalar::U32, triangles + 1});
        addArray({"views", Array::Input, Scalar::I32, at.integerParam("cameras"), wordsPerView});
        addArray({"ids", Array::Output, Scalar::U32, at.range().count, at.size});
        addArray({"image", Array::Output, Scalar::U32, at.range().count, at.size});
        addArray({"areas", Array::Output, Scalar::U32, triangles});
        addArray({"cameras", Array::Output, Scalar::U32, triangles});
        addArray({"work", Array::Evidence, Scalar::U32, at.range().count, at.size});
    }

    /// An island, with the cameras in a ring around it. Its squares come in Z order.
    void makeInputs(const ThreadPool& /*pool*/) override {
        const std::uint32_t squares = squaresFor(side());
        std::vector<Corner> corners((squares + 1) * (squares + 1));
        for (std::uint32_t i = 0; i < corners.size(); ++i)
            corners[i] = cornerAt(i % (squares + 1), i / (squares + 1));
        words(Colours)[0] = 0x141a2e;
        for (std::uint32_t code = 0, count = 0; count < trianglesFor(side()); ++code) {
            std::array<std::uint32_t, 2> at{};
            for (std::uint32_t bit = 0; code >> bit != 0; ++bit)
                at[bit % 2] |= (code >> bit & 1) << bit / 2;
            if (at[0] >= squares || at[1] >= squares)
                continue;
            const Corner* near = &corners[at[1] * (squares + 1) + at[0]];
            const Corner* far = near + squares + 1;
            store(count++, {near[0], near[1], far[0]});
            store(count++, {far[1], far[0], near[1]});
        }
        for (std::uint64_t camera = 0; camera < array(Views).rows(); ++camera)
            aim(camera);
    }

    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        if (m_exact.empty())
            drawExactly();
        for (const ArrayIndex output : {Ids, Image, Areas, Cameras})
            if (auto outcome = requireEach<std::uint32_t>(
                    array(output), [&exact = m_exact.at(output)](std::uint64_t i) { return exact[i]; });
                std::holds_alternative<Mismatch>(outcome))
                return outcome;
        return CheckReport{};
    }

    void report(Result& result) const override {
        result.answer = describeLists(words(Cameras));
        if (point().part)
            result.data["cameras"] = DataArray::ofWords({words(Cameras).begin(), words(Cameras).end()});
        else
            PictureProblem::report(result);
    }

    // NOLINTNEXTLINE(*-parent-virtual-call): `image` is one of the arrays here
    void dump(const std::string& folder) const override { Problem::dump(folder); }

private:
    using Corner = std::array<double, 3>;
    static constexpr double unit = 1 << 14; ///< the island's width
    static constexpr double highest = 0.5;

    Corner cornerAt(std::uint32_t column, std::uint32_t row) const {
        const double x = column / static_cast<double>(squaresFor(side())) - 0.5;
        const double z = row / static_cast<double>(squaresFor(side())) - 0.5;
        const double ridges = 1 - std::abs(2 * scenery::noiseAt(point().seed, 4 * x + 2, 4 * z + 2, 5) - 1);
        return {x, std::max(0.0, (0.2 + 0.8 * ridges * ridges) * std::exp(-9 * (x * x + z * z))), z};
    }

    /// A corner's y is its height from 0 to 1, which the sea covers up to its level.
    void store(std::uint32_t triangle, std::array<Corner, 3> corners) const {
        const double height = (corners[0][1] + corners[1][1] + corners[2][1]) / 3;
        auto* next = &array(Triangles).as<std::int32_t>()[triangle * wordsPerTriangle];
        for (Corner& corner : corners) {
            corner[1] = highest * (std::max(corner[1], scenery::seaLevel) - scenery::seaLevel);
            for (const double coordinate : corner)
                *next++ = static_cast<std::int32_t>(std::lround(unit * coordinate));
        }
        const double slopeX = (corners[1][1] - corners[0][1]) / (corners[1][0] - corners[0][0]);
        const double slopeZ = (corners[2][1] - corners[0][1]) / (corners[2][2] - corners[0][2]);
        const double facing = (0.6 * slopeX - 0.3 * slopeZ + 0.74) / std::hypot(slopeX, slopeZ, 1.0);
        words(Colours)[triangle + 1] =
            scenery::shaded(scenery::groundColour(height), 0.5 + 0.55 * std::max(0.0, facing));
    }

    void aim(std::uint64_t camera) const {
        constexpr double sine = 0.62, cosine = 0.785; // of the angle at which it looks down
        const double angle =
            0.6 + 2 * std::numbers::pi * static_cast<double>(camera) / static_cast<double>(array(Views).rows());
        const double s = std::sin(angle), c = std::cos(angle);
        const double quarters = 4 * point().n();
        const double zoom = 0.95 * quarters;
        const std::array<double, wordsPerView> view{zoom * c,           0,
                                                    -zoom * s,          quarters / 2,
                                                    zoom * sine * s,    -zoom * cosine,
                                                    zoom * sine * c,    0.56 * quarters,
                                                    -unit * cosine * s, -unit * sine,
                                                    -unit * cosine * c, unit};
        std::ranges::transform(view, &array(Views).as<std::int32_t>()[camera * wordsPerView],
                               [](double value) { return static_cast<std::int32_t>(std::lround(value)); });
    }

    /// One triangle after another, into an ordinary depth buffer. Only a nearer one replaces an earlier one.
    std::vector<std::uint32_t> idsSeenBy(std::uint64_t camera) const {
        const auto view = array(Views).as<const std::int32_t>().subspan(camera * wordsPerView);
        const auto top = static_cast<std::int64_t>(point().range().first);
        const auto bottom = static_cast<std::int64_t>(point().range().end());
        const auto n = static_cast<std::int64_t>(side());
        std::vector<std::uint32_t> ids(words(Ids).size());
        std::vector<std::int64_t> depths(ids.size(), INT64_MAX);
        for (std::uint32_t triangle = 0; triangle < array(Triangles).rows(); ++triangle) {
            std::array<std::array<std::int64_t, 3>, 3> seen{};
            for (std::size_t k = 0; k < wordsPerTriangle; ++k) {
                const auto* corner =
                    &array(Triangles).as<const std::int32_t>()[triangle * wordsPerTriangle + k % 3 * 3];
                seen[k / 3][k % 3] =
                    std::llround(std::floor(std::inner_product(corner, corner + 3, &view[k / 3 * 4], 0.0) / unit)) +
                    view[k / 3 * 4 + 3];
            }
            const auto& [xs, ys, zs] = seen;
            const std::int64_t area = (xs[1] - xs[0]) * (ys[2] - ys[0]) - (xs[2] - xs[0]) * (ys[1] - ys[0]);
            for (std::int64_t y = std::max(top, std::ranges::min(ys) / 4);
                 area != 0 && y < bottom && 4 * y <= std::ranges::max(ys); ++y)
                for (std::int64_t x = std::max<std::int64_t>(0, std::ranges::min(xs) / 4);
                     x < n && 4 * x <= std::ranges::max(xs); ++x) {
                    const std::int64_t px = 4 * x + 2 - xs[0], py = 4 * y + 2 - ys[0], sign = area < 0 ? -1 : 1;
                    const std::int64_t s = sign * (px * (ys[2] - ys[0]) - py * (xs[2] - xs[0]));
                    const std::int64_t t = sign * (py * (xs[1] - xs[0]) - px * (ys[1] - ys[0]));
                    const std::int64_t depth =
                        (sign * area * zs[0] + s * (zs[1] - zs[0]) + t * (zs[2] - zs[0])) / (sign * area);
                    if (const auto pixel = static_cast<std::size_t>((y - top) * n + x);
                        s >= 0 && t >= 0 && s + t <= sign * area && depth < depths[pixel])
                        std::tie(depths[pixel], ids[pixel]) = std::pair(depth, triangle + 1);
                }
        }
        return ids;
    }

    void drawExactly() const {
        std::vector<std::uint32_t> areas(array(Triangles).rows());
        std::vector<std::uint32_t> cameras(areas.size());
        for (std::uint64_t camera = array(Views).rows(); camera-- > 0;)
            for (const std::uint32_t id : m_exact[Ids] = idsSeenBy(camera))
                if (id != 0) {
                    ++areas[id - 1];
                    cameras[id - 1] |= 1U << camera;
                }
        std::ranges::transform(m_exact[Ids], std::back_inserter(m_exact[Image]),
                               [&](std::uint32_t id) { return words(Colours)[id]; });
        m_exact[Areas] = std::move(areas);
        m_exact[Cameras] = std::move(cameras);
    }

    std::vector<std::uint32_t> picture() const override { return {words(Image).begin(), words(Image).end()}; }
    double workAt(std::size_t pixel) const override { return words(Work)[pixel]; }

    mutable std::map<ArrayIndex, std::vector<std::uint32_t>> m_exact;
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<DrawProblem>(point);
}

} // namespace lanescope::rasterize
