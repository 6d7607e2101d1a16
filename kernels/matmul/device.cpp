#include "core/model/arithmetic.h"
#include "kernels/common/registry.h"
#include "kernels/matmul/device_steps.h"

#include <fmt/core.h>

#include <algorithm>

namespace lanescope::matmul {
namespace {

/// The portable kernels, in each of which a square group computes a square tile of c.
class TiledProduct final : public SteppedProduct {
public:
    using SteppedProduct::SteppedProduct;

    void compile() override {
        const std::vector<Shape> shapes =
            point().variant == "tuned" ? tunedShapes() : std::vector<Shape>{{16}, {8}, {4}};
        std::vector<KernelSource> candidates;
        candidates.reserve(shapes.size());
        for (const Shape shape : shapes)
            candidates.push_back(source(
                "matmul/" + point().variant + ".cl", "matmul", {shape.groupSide, shape.groupSide},
                {{"GROUP_SIDE", std::to_string(shape.groupSide)}, {"THREAD_SIDE", std::to_string(shape.threadSide)}}));
        const auto [index, kernel] = firstThatFits(candidates);
        m_kernel = kernel;
        m_tile = shapes[index].tile();
        noteTuning("group", fmt::format("{0}x{0}", shapes[index].groupSide));
        noteTuning("tile", fmt::format("{0}x{0}", m_tile));
    }

private:
    struct Shape {
        std::uint32_t groupSide;
        std::uint32_t threadSide = 1; ///< of the block of c that one thread computes

        std::uint64_t tile() const { return std::uint64_t{groupSide} * threadSide; }
    };

    /// Larger tiles reuse more of what they load, but a small matrix has too few of them to occupy the device.
    std::vector<Shape> tunedShapes() const {
        const std::uint64_t units = target().info.computeUnits.value_or(target().info.runsOnHostCores() ? 1 : 32);
        std::vector<Shape> shapes{{16, 8}, {16, 4}, {8, 4}, {4, 4}};
        const auto tilesOf = [&](Shape shape) { return divideUp(point().size, shape.tile()); };
        while (shapes.front().groupSide > 8 && tilesOf(shapes.front()) * tilesOf(shapes.front()) < units)
            shapes.erase(shapes.begin());
        return shapes;
    }

    void enqueueStep(Queue& queue, const Step& step) override {
        queue.launch(*m_kernel, {divideUp(step.n, m_tile), divideUp(step.rows, m_tile)}, step.arguments());
    }

    const Kernel* m_kernel = nullptr;
    std::uint64_t m_tile = 1;
};

/// `tuned` for a CPU behind OpenCL: see tuned.opencl.cl.
class PackedProduct final : public SteppedProduct {
public:
    explicit PackedProduct(const TrialRequest& request)
        : SteppedProduct(request),
          m_lanes(limits().simdBytes / bytesOf(point().precision)),
          m_blockVectors(limits().simdBytes >= 64 ? 4 : 2) {} // AVX-512 has twice the registers too

    void compile() override {
        const Defines defines{{"WIDTH", std::to_string(m_lanes)},
                              {"wide", realName() + std::to_string(m_lanes)},
                              {"load_wide", "vload" + std::to_string(m_lanes)},
                              {"store_wide", "vstore" + std::to_string(m_lanes)},
                              {"BLOCK_ROWS", std::to_string(blockRows)},
                              {"BLOCK_VECTORS", std::to_string(m_blockVectors)},
                              {"PANELS_DOWN", std::to_string(panelsDown)},
                              {"PANELS_ACROSS", std::to_string(panelsAcross)}};
        m_pack = &device().kernel(source("matmul/tuned.opencl.cl", "pack", {}, defines));
        m_multiply = &device().kernel(source("matmul/tuned.opencl.cl", "multiply", {}, defines));
        noteTuning("tile", fmt::format("{}x{}", blockRows, blockColumns()));
    }

private:
    static constexpr std::uint64_t blockRows = 6;
    static constexpr std::uint64_t panelsDown = 16;
    static constexpr std::uint64_t panelsAcross = 4;

    std::uint64_t blockColumns() const { return m_lanes * m_blockVectors; }

    std::uint64_t deepestStep() const override {
        const std::uint64_t n = point().size;
        const std::uint64_t passes = divideUp(n * bytesOf(point().precision), 2 * kibibyte);
        return roundUp(divideUp(n, passes), alignedRows());
    }

    std::vector<std::uint64_t> scratchBytes() const override {
        const std::uint64_t rows = std::min(point().size, rowsPerSlice().value_or(0));
        const std::uint64_t depthBytes = std::min(rows, deepestStep()) * bytesOf(point().precision);
        return {roundUp(rows, blockRows) * depthBytes, roundUp(point().size, blockColumns()) * depthBytes};
    }

    void enqueueStep(Queue& queue, const Step& step) override {
        const std::uint64_t rowPanels = divideUp(step.rows, blockRows);
        const std::uint64_t columnPanels = divideUp(step.n, blockColumns());
        const std::uint64_t packers = 2 * target().info.computeUnits.value_or(1);
        queue.launch(*m_pack, {packers},
                     {step.a, step.b, scratch(0), scratch(1), step.rows, step.n, step.firstK, step.depth});
        queue.launch(*m_multiply, {divideUp(rowPanels, panelsDown), divideUp(columnPanels, panelsAcross)},
                     {scratch(0), scratch(1), step.c, step.rows, step.n, step.firstK, step.depth});
    }

    std::uint64_t m_lanes;
    std::uint64_t m_blockVectors;
    const Kernel* m_pack = nullptr;
    const Kernel* m_multiply = nullptr;
};

std::unique_ptr<Trial> makeTrial(const TrialRequest& request) {
    const bool packs = request.point.variant == "tuned" && request.target.device->limits().simdBytes > 0;
    return packs ? construct<PackedProduct>(request) : construct<TiledProduct>(request);
}

const Registration registration("matmul", nullptr, makeTrial);

} // namespace
} // namespace lanescope::matmul
