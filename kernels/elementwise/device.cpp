#include "core/model/arithmetic.h"
#include "kernels/common/device_trial.h"
#include "kernels/common/registry.h"
#include "kernels/elementwise/problem.h"

namespace lanescope::elementwise {
namespace {

constexpr std::uint64_t gpuVectorsPerThread = 2;
constexpr std::uint64_t cpuBytesPerThread = 256 * kibibyte;

class ElementwiseDeviceTrial final : public DeviceTrial {
public:
    explicit ElementwiseDeviceTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override {
        const bool adds = operationOf(point()) == Operation::Add;
        const Defines::value_type operation{"OPERATOR", adds ? "+" : "*"};
        if (point().variant == "simple") {
            m_kernel = &kernels().inLargestGroup(adds ? "elementwise/vector_add.cl" : "elementwise/hadamard.cl",
                                                 adds ? "vector_add" : "hadamard");
        } else if (limits().simdBytes == 0) {
            m_elementsPerThread = kernels().width() * gpuVectorsPerThread;
            m_kernel = &kernels().inLargestGroup("elementwise/tuned.cl", "combine",
                                                 {operation, define("VECTORS_PER_THREAD", gpuVectorsPerThread)});
        } else {
            const bool streaming = outgrowsCache();
            m_elementsPerThread = cpuBytesPerThread / scalarBytes();
            m_kernel = &kernels().make(
                "elementwise/tuned.opencl.cl", "combine", {},
                {operation, define("ELEMENTS_PER_THREAD", m_elementsPerThread), define("STREAMING", streaming)});
            noteTuning("streaming", streaming);
        }
        noteTuning("group", integer(m_kernel->group().x));
        noteTuning("per-thread", integer(m_elementsPerThread));
    }

private:
    std::uint64_t scalarBytes() const { return bytesOf(point().precision); }

    std::optional<std::uint64_t> rowsPerSlice() const override { return bufferCapacity() / scalarBytes(); }

    void enqueue(Queue& queue) override {
        const std::uint64_t perGroup = m_elementsPerThread * m_kernel->group().x;
        for (std::size_t i = 0; const Slice slice : slicesOf(C)) {
            queue.launch(*m_kernel, {divideUp(slice.count, perGroup)},
                         {buffer(A, i), buffer(B, i), buffer(C, i), narrow32(slice.count)});
            ++i;
        }
    }

    const Kernel* m_kernel = nullptr;
    std::uint64_t m_elementsPerThread = 1;
};

const Registration vectorAdd("vector-add", nullptr, construct<ElementwiseDeviceTrial>);
const Registration hadamard("hadamard", nullptr, construct<ElementwiseDeviceTrial>);

} // namespace
} // namespace lanescope::elementwise
