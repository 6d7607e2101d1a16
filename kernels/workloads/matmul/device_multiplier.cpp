#include "kernels/workloads/matmul/device_multiplier.h"
#include "core/model/arithmetic.h"
#include "core/model/sizes.h"
#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace lanescope::matmul {
namespace {

/// tuned.cl: a square group computes a square tile of c.
class TiledMultiplier final : public Multiplier {
public:
    TiledMultiplier(const KernelMaker& kernels, std::uint64_t n, Tuning& tuning)
        : m_kernels(kernels), m_n(n), m_tuning(tuning) {}

    void compile(bool smallToo) override {
        // Larger tiles reuse more of what they load, but a small matrix has too few of them to occupy the device.
        const Shape usual = fills(m_n, m_n, 128)  ? Shape{16, 8, 1}
                            : fills(m_n, m_n, 64) ? Shape{16, 4, 1}
                                                  : Shape{8, 4, 1};
        const Shape wanted{narrow32(m_tuning.knob("group-side", usual.groupSide, {8, 16})),
                           narrow32(m_tuning.knob("thread-side", usual.threadSide, {4, 8})),
                           narrow32(m_tuning.knob("fetches", usual.fetches, {1, 2}))};
        m_large = build(wanted, m_tuning.isAsked() ? Spills::Accepted : Spills::Avoided);
        m_small = smallToo && m_large.shape.tile() > 32 ? build({8, 4, 2}, Spills::Avoided) : m_large;
        m_tuning.note("group-side", integer(m_large.shape.groupSide));
        m_tuning.note("thread-side", integer(m_large.shape.threadSide));
        m_tuning.note("fetches", integer(m_large.shape.fetches));
    }

    std::uint64_t deepestStep() const override { return deepestStepOn(m_kernels.device().limits()); }

    void enqueue(Queue& queue, const Product& p, std::span<const BufferRange> /*scratch*/) const override {
        const auto& [shape, kernel] =
            std::min(p.rows, p.columns) > 32 && fills(2 * p.rows, p.columns, m_large.shape.tile()) ? m_large : m_small;
        queue.launch(*kernel, {divideUp(p.columns, shape.tile()), divideUp(p.rows, shape.tile())},
                     {p.a.matrix, p.b.matrix, p.c.matrix, m_kernels.index(p.a.first), m_kernels.index(p.b.first),
                      m_kernels.index(p.c.first), narrow32(p.rows), narrow32(p.columns), narrow32(p.depth),
                      m_kernels.index(p.stride), m_kernels.real(p.mode)});
    }

private:
    struct Shape {
        std::uint32_t groupSide;
        std::uint32_t threadSide; ///< of the block of c that one thread computes

        std::uint32_t fetches; ///< vectors of a, and of b, for each thread and round

        std::uint64_t tile() const { return std::uint64_t{groupSide} * threadSide; }
    };

    struct Built {
        Shape shape;
        const Kernel* kernel;
    };

    bool fills(std::uint64_t rows, std::uint64_t columns, std::uint64_t tile) const {
        const DeviceInfo& info = m_kernels.device().info();
        return divideUp(rows, tile) * divideUp(columns, tile) >=
               info.computeUnits.value_or(info.runsOnHostCores() ? 1 : 32);
    }

    /// Or a lesser shape, if the device lacks the threads, the local memory or the registers.
    Built build(Shape wanted, Spills spills) const {
        std::vector<Shape> shapes;
        std::vector<KernelSource> candidates;
        for (const Shape shape :
             {wanted, {wanted.groupSide, wanted.threadSide, 1}, {wanted.groupSide, 4, 1}, {8, 4, 1}, {4, 4, 1}}) {
            KernelSource source =
                m_kernels.source("matmul/tuned.cl", "matmul", {shape.groupSide, shape.groupSide},
                                 {define("GROUP_SIDE", shape.groupSide), define("THREAD_SIDE", shape.threadSide),
                                  define("FETCHES", shape.fetches)});
            // On most designs a float kernel fits in 128 registers, and a second group then hides the barriers.
            const bool pairs = m_kernels.precision() == Scalar::F32 && shape.groupSide == 16 && shape.fetches == 1;
            for (const std::uint32_t groupsPerUnit :
                 {pairs && m_kernels.device().limits().boundsRegisters ? 2U : 0U, 0U}) {
                source.groupsPerUnit = groupsPerUnit;
                shapes.push_back(shape);
                candidates.push_back(source);
            }
        }
        const auto [index, kernel] = m_kernels.device().firstThatFits(candidates, spills);
        return {shapes[index], kernel};
    }

    KernelMaker m_kernels;
    std::uint64_t m_n;
    Tuning& m_tuning;
    Built m_large{};
    Built m_small{};
};

/// tuned.opencl.cl, for a CPU behind OpenCL.
class PackingMultiplier final : public Multiplier {
public:
    PackingMultiplier(const KernelMaker& kernels, std::uint64_t n, Tuning& tuning)
        : m_kernels(kernels),
          m_n(n),
          m_blockRows(tuning.knob("block-rows", 6, {4, 6})),
          // AVX-512 has twice the registers too.
          m_blockVectors(tuning.knob("block-vectors", kernels.device().limits().simdBytes >= 64 ? 4 : 2, {2, 3, 4})),
          m_panelsDown(tuning.knob("panels-down", 16, {8, 16, 32})),
          m_panelsAcross(tuning.knob("panels-across", 4, {2, 4, 8})),
          m_passBytes(tuning.knob("pass-bytes", 2048, {1024, 2048, 4096})) {}

    void compile(bool /*smallToo*/) override {
        const Defines defines{define("BLOCK_ROWS", m_blockRows), define("BLOCK_VECTORS", m_blockVectors),
                              define("PANELS_DOWN", m_panelsDown), define("PANELS_ACROSS", m_panelsAcross)};
        m_pack = &m_kernels.make("matmul/tuned.opencl.cl", "pack", {}, defines);
        m_multiply = &m_kernels.make("matmul/tuned.opencl.cl", "multiply", {}, defines);
    }

    std::uint64_t deepestStep() const override {
        const std::uint64_t passes = divideUp(m_n * bytesOf(m_kernels.precision()), m_passBytes);
        return roundUp(divideUp(m_n, passes), 32); // so that ranges of b can be bound there
    }

    std::vector<std::uint64_t> scratchBytes(std::uint64_t rows, std::uint64_t depth) const override {
        const std::uint64_t depthBytes = depth * bytesOf(m_kernels.precision());
        return {roundUp(rows, m_blockRows) * depthBytes, roundUp(m_n, blockColumns()) * depthBytes};
    }

    void enqueue(Queue& queue, const Product& p, std::span<const BufferRange> scratch) const override {
        const std::uint64_t packers = 2 * m_kernels.device().info().computeUnits.value_or(1);
        queue.launch(*m_pack, {packers},
                     {p.a.matrix, p.b.matrix, scratch[0], scratch[1], m_kernels.index(p.a.first),
                      m_kernels.index(p.b.first), narrow32(p.rows), narrow32(p.columns), narrow32(p.depth),
                      m_kernels.index(p.stride)});
        queue.launch(
            *m_multiply,
            {divideUp(p.rows, m_blockRows * m_panelsDown), divideUp(p.columns, blockColumns() * m_panelsAcross)},
            {scratch[0], scratch[1], p.c.matrix, m_kernels.index(p.c.first), narrow32(p.rows), narrow32(p.columns),
             narrow32(p.depth), m_kernels.index(p.stride), m_kernels.real(p.mode)});
    }

private:
    std::uint64_t blockColumns() const { return m_kernels.width() * m_blockVectors; }

    KernelMaker m_kernels;
    std::uint64_t m_n;
    std::uint64_t m_blockRows;
    std::uint64_t m_blockVectors;
    std::uint64_t m_panelsDown;
    std::uint64_t m_panelsAcross;
    std::uint64_t m_passBytes; ///< of each row of a
    const Kernel* m_pack = nullptr;
    const Kernel* m_multiply = nullptr;
};

} // namespace

std::unique_ptr<Multiplier> Multiplier::make(const KernelMaker& kernels, std::uint64_t n, Tuning& tuning) {
    if (kernels.isCpuShaped())
        return std::make_unique<PackingMultiplier>(kernels, n, tuning);
    return std::make_unique<TiledMultiplier>(kernels, n, tuning);
}

std::uint64_t deepestStepOn(const Limits& limits) {
    constexpr std::uint64_t loopsPerK = 64; // above what any of the kernels runs if nothing is unrolled
    return limits.loopIterations ? roundUp(divideUp(*limits.loopIterations, loopsPerK), 4) : largestSize;
}

} // namespace lanescope::matmul
