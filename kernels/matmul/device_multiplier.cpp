#include "kernels/matmul/device_multiplier.h"

#include "core/model/arithmetic.h"
#include "core/model/sizes.h"
#include <fmt/format.h>

namespace lanescope::matmul {
namespace {

/// tuned.cl: a square group computes a square tile of c.
class TiledMultiplier final : public Multiplier {
public:
    TiledMultiplier(const KernelMaker& kernels, std::uint64_t n) : m_kernels(kernels), m_n(n) {}

    Values compile() override {
        const std::vector<Shape> shapes = suitableShapes();
        std::vector<KernelSource> candidates;
        candidates.reserve(shapes.size());
        for (const Shape shape : shapes)
            candidates.push_back(
                m_kernels.source("matmul/tuned.cl", "matmul", {shape.groupSide, shape.groupSide},
                                 {define("GROUP_SIDE", shape.groupSide), define("THREAD_SIDE", shape.threadSide)}));
        const auto [index, kernel] = m_kernels.firstThatFits(candidates);
        m_kernel = kernel;
        m_tile = shapes[index].tile();
        return {{"group", fmt::format("{0}x{0}", shapes[index].groupSide)}, {"tile", fmt::format("{0}x{0}", m_tile)}};
    }

    std::uint64_t deepestStep() const override { return deepestStepOn(m_kernels.device().limits()); }

    void enqueue(Queue& queue, const Product& p, std::span<const BufferRange> /*scratch*/) const override {
        queue.launch(*m_kernel, {divideUp(p.columns, m_tile), divideUp(p.rows, m_tile)},
                     {p.a.matrix, p.b.matrix, p.c.matrix, narrow32(p.a.first), narrow32(p.b.first), narrow32(p.c.first),
                      narrow32(p.rows), narrow32(p.columns), narrow32(p.depth), narrow32(p.stride),
                      m_kernels.real(p.mode)});
    }

private:
    struct Shape {
        std::uint32_t groupSide;
        std::uint32_t threadSide; ///< of the block of c that one thread computes

        std::uint64_t tile() const { return std::uint64_t{groupSide} * threadSide; }
    };

    /// Larger tiles reuse more of what they load, but a small matrix has too few of them to occupy the device.
    std::vector<Shape> suitableShapes() const {
        const DeviceInfo& info = m_kernels.device().info();
        const std::uint64_t units = info.computeUnits.value_or(info.runsOnHostCores() ? 1 : 32);
        std::vector<Shape> shapes{{16, 8}, {16, 4}, {8, 4}, {4, 4}};
        const auto tilesOf = [&](Shape shape) { return divideUp(m_n, shape.tile()); };
        while (shapes.front().groupSide > 8 && tilesOf(shapes.front()) * tilesOf(shapes.front()) < units)
            shapes.erase(shapes.begin());
        return shapes;
    }

    KernelMaker m_kernels;
    std::uint64_t m_n;
    const Kernel* m_kernel = nullptr;
    std::uint64_t m_tile = 1;
};

/// tuned.opencl.cl, for a CPU behind OpenCL.
class PackingMultiplier final : public Multiplier {
public:
    PackingMultiplier(const KernelMaker& kernels, std::uint64_t n)
        : m_kernels(kernels),
          m_n(n),
          m_blockVectors(kernels.device().limits().simdBytes >= 64 ? 4 : 2) {} // AVX-512 has twice the registers too

    Values compile() override {
        const Defines defines{define("BLOCK_ROWS", blockRows), define("BLOCK_VECTORS", m_blockVectors),
                              define("PANELS_DOWN", panelsDown), define("PANELS_ACROSS", panelsAcross)};
        m_pack = &m_kernels.make("matmul/tuned.opencl.cl", "pack", {}, defines);
        m_multiply = &m_kernels.make("matmul/tuned.opencl.cl", "multiply", {}, defines);
        return {{"tile", fmt::format("{}x{}", blockRows, blockColumns())}};
    }

    std::uint64_t deepestStep() const override {
        const std::uint64_t passes = divideUp(m_n * bytesOf(m_kernels.precision()), 2 * kibibyte);
        return roundUp(divideUp(m_n, passes), 32); // so that ranges of b can be bound there
    }

    std::vector<std::uint64_t> scratchBytes(std::uint64_t rows, std::uint64_t depth) const override {
        const std::uint64_t depthBytes = depth * bytesOf(m_kernels.precision());
        return {roundUp(rows, blockRows) * depthBytes, roundUp(m_n, blockColumns()) * depthBytes};
    }

    void enqueue(Queue& queue, const Product& p, std::span<const BufferRange> scratch) const override {
        const std::uint64_t packers = 2 * m_kernels.device().info().computeUnits.value_or(1);
        queue.launch(*m_pack, {packers},
                     {p.a.matrix, p.b.matrix, scratch[0], scratch[1], narrow32(p.a.first), narrow32(p.b.first),
                      narrow32(p.rows), narrow32(p.columns), narrow32(p.depth), narrow32(p.stride)});
        queue.launch(*m_multiply,
                     {divideUp(p.rows, blockRows * panelsDown), divideUp(p.columns, blockColumns() * panelsAcross)},
                     {scratch[0], scratch[1], p.c.matrix, narrow32(p.c.first), narrow32(p.rows), narrow32(p.columns),
                      narrow32(p.depth), narrow32(p.stride), m_kernels.real(p.mode)});
    }

private:
    static constexpr std::uint64_t blockRows = 6;
    static constexpr std::uint64_t panelsDown = 16;
    static constexpr std::uint64_t panelsAcross = 4;

    std::uint64_t blockColumns() const { return m_kernels.width() * m_blockVectors; }

    KernelMaker m_kernels;
    std::uint64_t m_n;
    std::uint64_t m_blockVectors;
    const Kernel* m_pack = nullptr;
    const Kernel* m_multiply = nullptr;
};

} // namespace

std::unique_ptr<Multiplier> Multiplier::make(const KernelMaker& kernels, std::uint64_t n) {
    if (kernels.isCpuShaped())
        return std::make_unique<PackingMultiplier>(kernels, n);
    return std::make_unique<TiledMultiplier>(kernels, n);
}

std::uint64_t deepestStepOn(const Limits& limits) {
    constexpr std::uint64_t loopsPerK = 64; // above what any of the kernels runs if nothing is unrolled
    return limits.loopIterations ? roundUp(divideUp(*limits.loopIterations, loopsPerK), 4) : largestSize;
}

} // namespace lanescope::matmul
