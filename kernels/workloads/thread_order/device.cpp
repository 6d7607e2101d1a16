#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/thread_order/problem.h"

namespace lanescope::thread_order {
namespace {

/// It is one launch however long it takes, since cutting it up would impose an order of our own.
class ThreadOrderDeviceTrial final : public DeviceTrial {
public:
    explicit ThreadOrderDeviceTrial(const TrialRequest& request)
        : DeviceTrial(request, makeProblem(request.point, request.target.device->limits().tellsUnit,
                                           request.target.device->limits().tellsClock)) {}

    void compile() override {
        m_kernel = &kernels().make("thread_order/ticket.cl", "take_ticket", {narrow32(point().integerParam("group"))},
                                   {{"UNIT", limits().tellsUnit ? "get_unit_id()" : "0"},
                                    {"CLOCK", limits().tellsClock ? "get_clock()" : "0"}});
    }

private:
    void enqueue(Queue& queue) override {

        queue.launch(*m_kernel, {divideUp(point().size, m_kernel->group().x)},
                     {buffer(Start), buffer(End), buffer(Order), buffer(Places), buffer(Counter),
                      narrow32(point().size), narrow32(point().integerParam("work")), kernels().real(1)});
    }

    const Kernel* m_kernel = nullptr;
};

const Registration registration("thread-order", nullptr, construct<ThreadOrderDeviceTrial>);

} // namespace
} // namespace lanescope::thread_order
