#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/hello/problem.h"
#include <fmt/format.h>

namespace lanescope::hello {
namespace {

class HelloCpuTrial final : public PrintingTrial<CpuTrial> {
public:
    using PrintingTrial::PrintingTrial;

private:
    Computation bind() override {
        return [this] {
            pool().forEachTask(point().size, [&](std::uint64_t thread, unsigned /*unit*/) {
                const std::uint32_t* terms = data<std::uint32_t>(Terms);
                const std::uint32_t sum = data<std::uint32_t>(Sums)[thread] = terms[0] + terms[1];
                const std::string speaker = point().size == 1 ? "GPU" : fmt::format("thread {}", thread);
                std::printf("Hello from %s! %u + %u = %u\n", speaker.c_str(), terms[0], terms[1], sum);
            });
        };
    }
};

const Registration registration("hello", nullptr, construct<HelloCpuTrial>);

} // namespace
} // namespace lanescope::hello
