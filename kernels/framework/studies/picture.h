#pragma once

#include "kernels/framework/problem.h"

namespace lanescope {

/// A problem of size² pixels. Its results carry small copies of its picture, its work and any difference.
class PictureProblem : public Problem {
public:
    using Problem::Problem;

    void report(Result& result) const override;

    /// Adds the picture at its full size, as `image`.
    void dump(const std::string& folder) const override;

protected:
    std::size_t side() const { return point().size; }
    std::size_t pixels() const { return side() * side(); }
    std::span<std::uint32_t> words(std::size_t index) const { return array(index).as<std::uint32_t>(); }

    /// 0xRRGGBB, from the output. That may be wrong in any way.
    virtual std::vector<std::uint32_t> picture() const = 0;
    virtual double workAt(std::size_t pixel) const = 0;

    /// For the check of an approximate variant to fill: how far each pixel is from the exact result.
    std::vector<float>& difference() const { return m_difference; }

private:
    mutable std::vector<float> m_difference;
};

} // namespace lanescope
