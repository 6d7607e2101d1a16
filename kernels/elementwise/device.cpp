#include "core/model/arithmetic.h"
#include "kernels/common/device_trial.h"
#include "kernels/common/registry.h"
#include "kernels/elementwise/problem.h"

namespace lanescope::elementwise {
namespace {

constexpr std::uint64_t gpuVectorBytes = 16; // the widest load that a GPU thread has
constexpr std::uint64_t gpuVectorsPerThread = 2;
constexpr std::uint64_t cpuBytesPerThread = 256 * kibibyte;

class ElementwiseDeviceTrial final : public DeviceTrial {
public:
    explicit ElementwiseDeviceTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override {
        const bool adds = operationOf(point()) == Operation::Add;
        const Defines::value_type operation{"OPERATOR", adds ? "+" : "*"};
        if (point().variant == "simple") {
            build(adds ? "elementwise/vector_add.cl" : "elementwise/hadamard.cl", adds ? "vector_add" : "hadamard", {});
        } else if (limits().simdBytes == 0) {
            const std::uint64_t width = gpuVectorBytes / scalarBytes();
            m_elementsPerThread = width * gpuVectorsPerThread;
            build("elementwise/tuned.cl", "combine",
                  {operation,
                   {"WIDTH", std::to_string(width)},
                   {"wide", "real" + std::to_string(width)},
                   {"VECTORS_PER_THREAD", std::to_string(gpuVectorsPerThread)}});
        } else {
            const std::string width = std::to_string(limits().simdBytes / scalarBytes());
            const bool streaming = outgrowsCache(point(), target().info);
            m_elementsPerThread = cpuBytesPerThread / scalarBytes();
            m_kernel = &device().kernel(source("elementwise/tuned.opencl.cl", "combine", {},
                                               {operation,
                                                {"WIDTH", width},
                                                {"wide", realName() + width},
                                                {"ELEMENTS_PER_THREAD", std::to_string(m_elementsPerThread)},
                                                {"STREAMING", streaming ? "1" : "0"}}));
            noteTuning("streaming", streaming);
        }
        noteTuning("group", integer(m_kernel->group().x));
        noteTuning("per-thread", integer(m_elementsPerThread));
    }

private:
    std::uint64_t scalarBytes() const { return bytesOf(point().precision); }

    void build(std::string_view file, const std::string& entry, const Defines& defines) {
        std::vector<KernelSource> candidates;
        for (std::uint32_t group = 256; group >= 4; group /= 2)
            candidates.push_back(source(file, entry, {group}, defines));
        m_kernel = firstThatFits(candidates).second;
    }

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
