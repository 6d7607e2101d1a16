#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/fft/device_plan.h"
#include "kernels/workloads/fft/problem.h"
#include <algorithm>

namespace lanescope::fft {
namespace {

/// The tables are made once, outside the timed run, as every library's plan is.
class FftDeviceTrial final : public DeviceTrial {
public:
    explicit FftDeviceTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {
        if (!isSmooth(m_length))
            for (m_length = 2 * point().size - 1; !isSmooth(m_length);)
                ++m_length;
    }

    MemoryNeed memoryNeed() const override {
        MemoryNeed need = DeviceTrial::memoryNeed();
        const double tables = isBluestein() ? static_cast<double>(bytesFor(point().size + m_length)) : 0;
        return {need.host + tables, need.device + tables};
    }

    void compile() override {
        m_transform.emplace(kernels(), m_length, tuning());
        tuning().note("radices", m_transform->radices());
        if (isBluestein()) {
            m_modulate = &kernels().inLargestGroup("fft/bluestein.cl", "modulate");
            tuning().note("bluestein-length", integer(m_length));
        }
    }

    void prepare(Seconds expected) override {
        DeviceTrial::prepare(expected);
        m_roots = addTable(m_transform->rootTables(target().pool));
        if (isBluestein())
            prepareChirps();
    }

private:
    bool isBluestein() const { return m_length != point().size; }
    std::uint64_t bytesFor(std::uint64_t count) const { return 2 * count * bytesOf(point().precision); }
    std::vector<std::uint64_t> scratchBytes() const override {
        return std::vector(isBluestein() ? 3 : 1, bytesFor(m_length));
    }

    /// The chirp is exp(-pi i k² / n). The filter is its conjugate, continued to negative k around the end, and holds
    /// the inverse transform's division too.
    void prepareChirps() {
        const std::uint64_t n = point().size;
        const auto stepsAt = [n](std::uint64_t k) { return static_cast<double>(k * k % (2 * n)); };
        m_chirp = addTable(
            phaseTable(point().precision, n, target().pool, 2 * n, [&](std::uint64_t k) { return -stepsAt(k); }));
        const auto filterSteps = [&](std::uint64_t i) {
            const std::uint64_t k = std::min(i, m_length - i);
            return k < n ? std::optional(stepsAt(k)) : std::nullopt;
        };
        const std::vector<std::byte> filter = phaseTable(point().precision, m_length, target().pool, 2 * n, filterSteps,
                                                         1 / static_cast<double>(m_length));
        m_spectrum = addTable(bytesFor(m_length));
        ownQueue().upload(scratch(0), filter.data());
        m_transform->enqueue(ownQueue(), scratch(0), m_spectrum, scratch(1), m_roots);
        ownQueue().finish();
    }

    void enqueue(Queue& queue) override {
        if (!isBluestein()) {
            m_transform->enqueue(queue, buffer(X), buffer(Y), scratch(0), m_roots);
            return;
        }
        const auto modulate = [&](BufferRange from, BufferRange factors, BufferRange to, double before, double after) {
            const std::uint64_t total = to.bytes / bytesFor(1);
            queue.launch(*m_modulate, gridFor(*m_modulate, total),
                         {from, factors, to, narrow32(factors.bytes / bytesFor(1)), narrow32(total),
                          kernels().real(before), kernels().real(after)});
        };
        modulate(buffer(X), m_chirp, scratch(0), 1, 1);
        m_transform->enqueue(queue, scratch(0), scratch(1), scratch(2), m_roots);
        modulate(scratch(1), m_spectrum, scratch(0), 1, -1);
        m_transform->enqueue(queue, scratch(0), scratch(1), scratch(2), m_roots);
        modulate(scratch(1), m_chirp, buffer(Y), -1, 1);
    }

    std::uint64_t m_length = point().size; ///< of the transforms that are really made
    std::optional<Transform> m_transform;
    const Kernel* m_modulate = nullptr;
    BufferRange m_roots;
    BufferRange m_chirp;
    BufferRange m_spectrum;
};

const Registration registration("fft", nullptr, construct<FftDeviceTrial>);

} // namespace
} // namespace lanescope::fft
