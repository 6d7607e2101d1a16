#include "core/backends/opencl/opencl.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/fft/problem.h"

#define VKFFT_BACKEND 3 // OpenCL
#include <vkFFT.h>

namespace lanescope::fft {
namespace {

class VkFftTrial final : public DeviceTrial {
public:
    explicit VkFftTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    ~VkFftTrial() override {
        if (m_planned)
            deleteVkFFT(&m_application);
    }

    MemoryNeed memoryNeed() const override {
        MemoryNeed need = DeviceTrial::memoryNeed();
        need.device *= 2; // its own temporary buffer, and tables
        return need;
    }

    void compile() override {
        if (point().size == 1)
            throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "VkFFT has no transform of length 1.")));
        tuning().note("library", std::string("VkFFT"));
    }

    void prepare(Seconds expected) override {
        DeviceTrial::prepare(expected);
        const cl::CommandQueue& queue = static_cast<opencl::ClQueue&>(ownQueue()).handle();
        m_device = queue.getInfo<CL_QUEUE_DEVICE>()();
        m_context = queue.getInfo<CL_QUEUE_CONTEXT>()();
        m_input = opencl::ClBuffer::of(buffer(X)).bindable(buffer(X))();
        m_output = opencl::ClBuffer::of(buffer(Y)).bindable(buffer(Y))();
        m_bytes = buffer(Y).bytes;

        VkFFTConfiguration configuration{};
        configuration.FFTdim = 1;
        configuration.size[0] = point().size;
        configuration.device = &m_device;
        configuration.context = &m_context;
        configuration.buffer = &m_output;
        configuration.bufferSize = &m_bytes;
        configuration.isInputFormatted = 1;
        configuration.inputBuffer = &m_input;
        configuration.inputBufferSize = &m_bytes;
        configuration.doublePrecision = isDouble(point().precision) ? 1 : 0;
        configuration.useLUT = 1; // native sines have no bound on their error
        if (const VkFFTResult result = initializeVkFFT(&m_application, configuration); result != VKFFT_SUCCESS)
            throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "%1 does not start on this device (status %2)."),
                                                    "VkFFT", static_cast<int>(result)));
        m_planned = true;
    }

private:
    void enqueue(Queue& queue) override {
        static_cast<opencl::ClQueue&>(queue).enqueueForeign([&](cl_command_queue* handle, cl_event* /*last*/) {
            constexpr int forward = -1;
            VkFFTLaunchParams launch{};
            launch.commandQueue = handle;
            if (const VkFFTResult result = VkFFTAppend(&m_application, forward, &launch); result != VKFFT_SUCCESS)
                throw Error(Text(LS_TEXT("Core", "%1 failed with status %2."), "VkFFT", static_cast<int>(result)));
        });
    }

    // VkFFT keeps pointers to these.
    cl_device_id m_device = nullptr;
    cl_context m_context = nullptr;
    cl_mem m_input = nullptr;
    cl_mem m_output = nullptr;
    std::uint64_t m_bytes = 0;

    VkFFTApplication m_application{};
    bool m_planned = false;
};

const Registration registration("fft", "library", construct<VkFftTrial>);

} // namespace
} // namespace lanescope::fft
