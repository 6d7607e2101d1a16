#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/hello/problem.h"

namespace lanescope::hello {
namespace {

class HelloDeviceTrial final : public PrintingTrial<DeviceTrial> {
public:
    using PrintingTrial::PrintingTrial;

    /// Small groups, so that even a few threads are spread over the device.
    void compile() override { m_kernel = &kernels().make("hello/hello.cl", "hello", {4}); }

private:
    void enqueue(Queue& queue) override {
        queue.launch(*m_kernel, gridFor(*m_kernel, point().size),
                     {buffer(Terms), buffer(Sums), narrow32(point().size)});
    }

    const Kernel* m_kernel = nullptr;
};

const Registration registration("hello", nullptr, construct<HelloDeviceTrial>);

} // namespace
} // namespace lanescope::hello
