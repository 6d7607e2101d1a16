#pragma once

// A case study's variant is a sequence of launches, written once. Its kernels run through the dialect on the three
// APIs, and are compiled as C++ for the CPU. They use no local memory and no barrier.

#include "core/model/arithmetic.h"
#include "kernels/framework/problem.h"
#include <functional>

namespace lanescope {

/// One of the problem's arrays, or one of the recipe's scratch buffers.
struct Place {
    std::size_t index;
    bool isScratch;
};

constexpr Place inArray(std::size_t index) {
    return {index, false};
}
constexpr Place inScratch(std::size_t index) {
    return {index, true};
}

/// A kernel's last two parameters, `width` and `first`, are not among its operands. A thread stands at
/// (get_global_id(0), first + get_global_id(1)), and must do nothing from `width` on.
class Stage {
public:
    using Operand = std::variant<Place, std::uint32_t>;

    virtual ~Stage() = default;

    virtual void launch(std::string_view entry, std::uint32_t width, std::uint32_t rows,
                        std::initializer_list<Operand> operands) = 0;
    virtual void fill(Place place, std::uint32_t word) = 0;

    /// The words must stay as they are until the next download, or the end of the run.
    virtual void upload(Place to, std::span<const std::uint32_t> words) = 0;
    virtual void download(std::span<std::uint32_t> words, Place from) = 0;
};

struct Recipe {
    std::string file;
    std::vector<std::string> entries;
    std::vector<std::uint64_t> scratchWords;
    std::uint64_t loops = 0; ///< the most iterations of one thread

    bool usesHost = false; ///< the host does part of the work, and its clock does the timing
    bool streams = false;  ///< its kernels see only scratch
    Values tuning;
    std::function<void(Stage&)> run;
};

struct Study {
    std::unique_ptr<Problem> (*makeProblem)(const Point& point);

    /// The arrays do not exist until the recipe runs. With `atomics64` its kernels get ATOMICS64, and may use
    /// atom_min().
    Recipe (*makeRecipe)(const Problem& problem, bool atomics64);
};

} // namespace lanescope
