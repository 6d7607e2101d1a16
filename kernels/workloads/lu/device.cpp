#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/lu/device_rows.h"
#include "kernels/workloads/lu/problem.h"
#include "kernels/workloads/matmul/device_multiplier.h"
#include <algorithm>
#include <cmath>

namespace lanescope::lu {
namespace {

/// Recursive LU: halving the columns turns nearly all of the work into a few large matrix products. Nothing comes back
/// to the host during a run.
class LuDeviceTrial final : public DeviceTrial {
public:
    explicit LuDeviceTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override {
        m_multiplier->compile(true);
        const Defines defines{define("PANEL", m_panel), define("RUN", columnsPerThread())};
        const auto build = [&](const char* file, const char* entry, std::uint32_t group = 256) {
            return kernels().isCpuShaped() ? &kernels().make(file, entry, {1}, defines)
                                           : &kernels().inLargestGroup(file, entry, defines, group);
        };
        m_factorPanel =
            build("lu/factor.cl", "factor_panel", m_n > 1024 ? 1024 : 256); // its one group is all that is at work
        m_swapRows = build("lu/factor.cl", "swap_rows");
        m_solve = build("lu/solve.cl", "solve");
        if (inverts(point())) {
            m_orderRows = &kernels().make("lu/solve.cl", "order_rows", {1}, defines);
            m_identity = &kernels().inLargestGroup("lu/solve.cl", "identity", defines);
            m_placeColumns = &kernels().inLargestGroup("lu/solve.cl", "place_columns", defines);
        }
        // A thread's loops: in a panel, up to panel² + 8 panel for each of its rows; in order_rows, two for each row.
        requireLoops(std::max(2 * m_n, (divideUp(m_n, m_factorPanel->group().x) + 2) * m_panel * (m_panel + 8)));
    }

private:
    enum Scratch : std::size_t { Columns, Order, Unknowns, Packing };

    bool usesIndexType() const override { return true; }

    /// RUN in the kernels.
    std::uint64_t columnsPerThread() const { return kernels().isCpuShaped() ? 256 : 1; }

    std::vector<std::uint64_t> scratchBytes() const override {
        const std::uint64_t scalar = bytesOf(point().precision);
        const std::uint64_t side = std::min<std::uint64_t>(m_n, 1 << 24); // far too large already, and must not wrap
        std::vector bytes{m_panel * (m_n + 8) * scalar, (m_n + 1) * sizeof(std::uint32_t),
                          inverts(point()) ? side * side * scalar : scalar};
        for (const std::uint64_t packing : m_multiplier->scratchBytes(m_n, std::min(m_n, m_multiplier->deepestStep())))
            bytes.push_back(packing);
        return bytes;
    }

    std::pair<Slice, Slice> halves(Slice range) const {
        const std::uint64_t first = roundUp(range.count / 2, m_panel);
        return {{range.first, first}, {range.first + first, range.count - first}};
    }

    /// x[rows, columns] -= lu[rows, inner] x[inner, columns]
    void subtractProduct(Queue& queue, BufferRange x, Slice rows, Slice inner, Slice columns) const {
        constexpr std::uint64_t tallestTile = 128;
        const double shareOfRun = static_cast<double>(rows.count) * static_cast<double>(inner.count) *
                                  static_cast<double>(columns.count) / (std::pow(point().n(), 3) / 3);
        const auto parts =
            static_cast<std::uint64_t>(std::ceil(std::min(1.0, shareOfRun) * static_cast<double>(partsForWatchdog())));
        for (const Slice band : sliceRange(rows.count, divideUp(rows.count, parts), tallestTile)) {
            const std::uint64_t rowStart = (rows.first + band.first) * m_n;
            for (const Slice depth : sliceRange(inner.count, m_multiplier->deepestStep())) {
                const std::uint64_t k = inner.first + depth.first;
                m_multiplier->enqueue(queue,
                                      {{buffer(Factors), rowStart + k},
                                       {x, k * m_n + columns.first},
                                       {x, rowStart + columns.first},
                                       band.count,
                                       columns.count,
                                       depth.count,
                                       m_n,
                                       matmul::Product::Subtract},
                                      allScratch().subspan(Packing));
            }
            if (partsForWatchdog() > 1)
                queue.flush();
        }
    }

    void solveBlock(Queue& queue, BufferRange x, Slice rows, Slice columns, bool upper) const {
        queue.launch(*m_solve, gridFor(*m_solve, divideUp(columns.count, columnsPerThread())),
                     {buffer(Factors), x, kernels().index(m_n), narrow32(rows.first), narrow32(rows.count),
                      narrow32(columns.first), narrow32(columns.end()), upper ? 1U : 0U});
    }

    /// If x is itself lower triangular, the zeros to the right of its diagonal are left out.
    void solveLower(Queue& queue, BufferRange x, Slice rows, Slice columns, bool triangular) const {
        const auto upTo = [&](Slice known) { return triangular ? Slice{0, known.end()} : columns; };
        if (rows.count <= m_panel) {
            solveBlock(queue, x, rows, upTo(rows), false);
            return;
        }
        const auto [top, bottom] = halves(rows);
        solveLower(queue, x, top, columns, triangular);
        subtractProduct(queue, x, bottom, top, upTo(top));
        solveLower(queue, x, bottom, columns, triangular);
    }

    void solveUpper(Queue& queue, BufferRange x, Slice rows) const {
        if (rows.count <= m_panel) {
            solveBlock(queue, x, rows, {0, m_n}, true);
            return;
        }
        const auto [top, bottom] = halves(rows);
        solveUpper(queue, x, bottom);
        subtractProduct(queue, x, top, bottom, {0, m_n});
        solveUpper(queue, x, top);
    }

    void factor(Queue& queue, Slice columns) const {
        const BufferRange lu = buffer(Factors);
        if (columns.count <= m_panel) {
            const std::uint32_t first = narrow32(columns.first);
            const std::uint32_t width = narrow32(columns.count);
            queue.launch(*m_factorPanel, {},
                         {lu, scratch(Columns), buffer(Pivots), buffer(Diagonal), kernels().index(m_n), first, width});
            queue.launch(*m_swapRows, gridFor(*m_swapRows, divideUp(m_n, columnsPerThread())),
                         {lu, buffer(Pivots), kernels().index(m_n), first, width});
            return;
        }
        const auto [left, right] = halves(columns);
        factor(queue, left);
        solveLower(queue, lu, left, right, false);
        subtractProduct(queue, lu, {right.first, m_n - right.first}, left, right);
        factor(queue, right);
    }

    void enqueue(Queue& queue) override {
        const Slice all{0, m_n};
        queue.copy(buffer(Factors), buffer(A));
        factor(queue, all);
        if (!inverts(point()))
            return;
        const BufferRange x = scratch(Unknowns);
        queue.launch(*m_orderRows, {}, {buffer(Pivots), buffer(Diagonal), scratch(Order), narrow32(m_n)});
        launchOnElements(queue, kernels(), *m_identity, m_n, {x});
        solveLower(queue, x, all, all, true);
        solveUpper(queue, x, all);
        launchOnElements(queue, kernels(), *m_placeColumns, m_n, {x, scratch(Order), buffer(Inverse)});
    }

    std::uint64_t m_n = point().size;
    std::uint64_t m_panel = tuning().knob("panel", kernels().isCpuShaped() ? 32 : 16, {8, 16, 32});
    std::unique_ptr<matmul::Multiplier> m_multiplier = matmul::Multiplier::make(kernels(), m_n, tuning());
    const Kernel* m_factorPanel = nullptr;
    const Kernel* m_swapRows = nullptr;
    const Kernel* m_solve = nullptr;
    const Kernel* m_orderRows = nullptr;
    const Kernel* m_identity = nullptr;
    const Kernel* m_placeColumns = nullptr;
};

const Registration inverse("inverse", nullptr, construct<LuDeviceTrial>);
const Registration determinant("determinant", nullptr, construct<LuDeviceTrial>);

} // namespace
} // namespace lanescope::lu
