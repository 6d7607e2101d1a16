#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/race/problem.h"
#include <atomic>

namespace lanescope::race {
namespace {

class RaceCpuTrial final : public CpuTrial {
public:
    explicit RaceCpuTrial(const TrialRequest& request) : CpuTrial(request, makeProblem(request.point)) {}

private:
    using SharedCounter = std::atomic_ref<std::uint32_t>;

    /// As in increments.cl.
    std::uint32_t afterWork(std::uint32_t value) const {
        const std::uint32_t zero = m_zero;
        for (std::uint64_t step = 0; step < m_work; ++step)
            value = (value ^ zero) + zero;
        return value;
    }

    void increment(SharedCounter counter, std::uint64_t times) const {
        constexpr auto relaxed = std::memory_order_relaxed;
        std::uint32_t own = 0;
        if (point().variant == "racy") // a load and a store lose updates as plain accesses would, and C++ defines them
            for (; times > 0; --times)
                counter.store(afterWork(counter.load(relaxed)) + 1, relaxed);
        else if (point().variant == "atomic")
            for (; times > 0; --times)
                counter.fetch_add(afterWork(1), relaxed);
        for (; times > 0; --times)
            own += afterWork(1);
        counter.fetch_add(own, relaxed);
    }

    Computation bind() override {
        return [this, counter = SharedCounter(*data<std::uint32_t>(Counter))] {
            pool().forEachPart(point().size, 1,
                               [&](std::uint64_t begin, std::uint64_t end) { increment(counter, end - begin); });
        };
    }

    std::uint64_t m_work = point().integerParam("work");
    volatile std::uint32_t m_zero = 0;
};

const Registration registration("race", nullptr, construct<RaceCpuTrial>);

} // namespace
} // namespace lanescope::race
