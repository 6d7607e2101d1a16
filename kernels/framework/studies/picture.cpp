#include "kernels/framework/studies/picture.h"
#include "kernels/framework/npy.h"
#include <algorithm>
#include <cmath>

namespace lanescope {
namespace {

// A run file has one of each for every result.
constexpr std::size_t largestPicture = 384;
constexpr std::size_t largestOverlay = 192;

/// The mean of `valueAt` over each cell of a square of side `small`.
template <class ValueAt>
std::vector<float> shrunk(std::size_t side, std::size_t small, ValueAt valueAt) {
    std::vector<float> cells(small * small);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        double sum = 0;
        double count = 0;
        for (std::size_t y = cell / small * side / small; y < (cell / small + 1) * side / small; ++y)
            for (std::size_t x = cell % small * side / small; x < (cell % small + 1) * side / small; ++x, ++count)
                sum += valueAt(y * side + x);
        cells[cell] = static_cast<float>(sum / count);
    }
    return cells;
}

template <class T>
DataArray squareOf(Scalar type, std::size_t side, const std::vector<T>& values) {
    const auto bytes = std::as_bytes(std::span(values));
    return {type, {side, side}, {bytes.begin(), bytes.end()}};
}

} // namespace

void PictureProblem::report(Result& result) const {
    const std::vector<std::uint32_t> whole = picture();
    const std::size_t small = std::min(side(), largestPicture);
    std::vector<std::uint32_t> colours(small * small);
    for (const int shift : {0, 8, 16})
        for (std::size_t cell = 0;
             const float mean : shrunk(side(), small, [&](std::size_t i) { return whole[i] >> shift & 255; }))
            colours[cell++] |= static_cast<std::uint32_t>(std::lround(mean)) << shift;
    result.data["image"] = squareOf(Scalar::U32, small, colours);

    const auto addOverlay = [&](const std::string& name, auto valueAt) {
        const std::size_t cells = std::min(side(), largestOverlay);
        result.data[name] = squareOf(Scalar::F32, cells, shrunk(side(), cells, valueAt));
        result.answer["mean_" + name] = double{shrunk(side(), 1, valueAt).front()};
    };
    addOverlay("work", [&](std::size_t i) { return workAt(i); });
    if (!m_difference.empty())
        addOverlay("difference", [&](std::size_t i) { return m_difference[i]; });
}

void PictureProblem::dump(const std::string& folder) const {
    Problem::dump(folder);
    const std::vector<std::uint32_t> whole = picture();
    writeNpy(std::filesystem::path(folder) / "image.npy", Scalar::U32, false, {side(), side()},
             std::as_bytes(std::span(whole)));
}

} // namespace lanescope
