// On the CPU a group is a task, a compute unit is the pool's thread that takes it, and its lanes run one after another.

#include "core/model/arithmetic.h"
#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/thread_order/problem.h"
#include <atomic>
#include <chrono>

namespace lanescope::thread_order {
namespace {

std::uint32_t nanosecondsNow() {
    return static_cast<std::uint32_t>(
        std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count());
}

class ThreadOrderCpuTrial final : public CpuTrial {
public:
    explicit ThreadOrderCpuTrial(const TrialRequest& request)
        : CpuTrial(request, makeProblem(request.point, true, true)) {}

private:
    Computation bind() override {
        return [this] {
            pool().forEachTask(divideUp(point().size, m_groupSize), [&](std::uint64_t group, unsigned unit) {
                withReal(point().precision, [&]<class Real>(Real) { runGroup<Real>(group, unit); });
            });
        };
    }

    template <class Real>
    void runGroup(std::uint64_t group, unsigned unit) const {
        const auto one = static_cast<Real>(m_one);
        const std::atomic_ref counter(array(Counter).as<std::uint32_t>().front());
        for (std::uint32_t lane = 0; lane < m_groupSize && group * m_groupSize + lane < point().size; ++lane) {
            const auto thread = static_cast<std::uint32_t>(group * m_groupSize + lane);
            const std::uint32_t began = nanosecondsNow();
            Real value = array(Start).as<Real>()[thread];
            for (std::uint64_t step = 0; step < m_work; ++step)
                value = value * one + one;
            array(End).as<Real>()[thread] = value;
            array(Order).as<std::uint32_t>()[counter++] = thread;
            array(Places).as<Place>()[thread] = {static_cast<std::uint32_t>(group), lane, unit, began,
                                                 nanosecondsNow()};
        }
    }

    std::uint64_t m_groupSize = point().integerParam("group");
    std::uint64_t m_work = point().integerParam("work");
    volatile int m_one = 1;
};

const Registration registration("thread-order", nullptr, construct<ThreadOrderCpuTrial>);

} // namespace
} // namespace lanescope::thread_order
