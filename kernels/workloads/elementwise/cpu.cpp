#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/processor.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/elementwise/cpu_simd.h"

namespace lanescope::elementwise {
namespace {

/// A smaller part is done before another thread could be woken for it.
constexpr std::uint64_t leastBytesPerThread = 64 * 1024;

/// As a beginner writes it, and as the compiler makes it for any processor of this family.
template <class Real>
void simpleLoop(Operation operation, const Real* a, const Real* b, Real* c, std::uint64_t n) {
    if (operation == Operation::Add)
        for (std::uint64_t i = 0; i < n; ++i)
            c[i] = a[i] + b[i];
    else
        for (std::uint64_t i = 0; i < n; ++i)
            c[i] = a[i] * b[i];
}

class ElementwiseCpuTrial final : public CpuTrial {
public:
    explicit ElementwiseCpuTrial(const TrialRequest& request) : CpuTrial(request, makeProblem(request.point)) {}

private:
    Computation bind() override {
        return withReal(point().precision, [&]<class Real>(Real) { return bindAs<Real>(); });
    }

    template <class Real>
    Computation bindAs() {
        const Operation operation = operationOf(point());
        const Real* a = array(A).as<Real>().data();
        const Real* b = array(B).as<Real>().data();
        Real* c = array(C).as<Real>().data();
        const std::uint64_t n = point().range().count;
        if (point().variant == "simple")
            return [=] { simpleLoop(operation, a, b, c, n); };

        const Walk walk = chooseWalk();
        const std::function<void(std::uint64_t, std::uint64_t)> part = [=](std::uint64_t begin, std::uint64_t end) {
            combine(operation, walk, a + begin, b + begin, c + begin, end - begin);
        };
        return [this, part, n] { pool().forEachPart(n, leastBytesPerThread / sizeof(Real), part); };
    }

    /// Zen 5's prefetchers do best when left alone with one stream of each array. Zen 3 gains from the halves, and
    /// Zen 4 from fetching ahead.
    Walk chooseWalk() {
        const bool leftAlone = processorDesign() == ProcessorDesign::Zen5;
        const bool streaming = outgrowsCache();
        tuning().note("streaming", streaming);
        return {.streaming = streaming,
                .inHalves = tuning().knob("streams", leftAlone ? 1 : 2, {1, 2}) == 2,
                .linesAhead = streaming ? tuning().knob("lines-ahead", leftAlone ? 0 : 16, {0, 16, 32}) : 0};
    }
};

const Registration vectorAdd("vector-add", nullptr, construct<ElementwiseCpuTrial>);
const Registration hadamard("hadamard", nullptr, construct<ElementwiseCpuTrial>);

} // namespace
} // namespace lanescope::elementwise
