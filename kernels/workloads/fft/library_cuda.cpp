#include "core/backends/cuda/cuda_objects.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/fft/problem.h"
#include <cufft.h>

namespace lanescope::fft {
namespace {

struct Cufft {
    SharedLibrary library;
    LS_IMPORT(cufftPlan1d);
    LS_IMPORT(cufftDestroy);
    LS_IMPORT(cufftSetStream);
    LS_IMPORT(cufftExecC2C);
    LS_IMPORT(cufftExecZ2Z);
};

class CufftTrial final : public DeviceTrial {
public:
    explicit CufftTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    ~CufftTrial() override {
        if (m_plan)
            m_cufft.cufftDestroy(*m_plan);
    }

    /// The plan allocates its own work area.
    void compile() override {
        cufftHandle plan = 0;
        const cufftResult result = m_cufft.cufftPlan1d(&plan, static_cast<int>(point().size),
                                                       isDouble(point().precision) ? CUFFT_Z2Z : CUFFT_C2C, 1);
        if (result == CUFFT_ALLOC_FAILED)
            throw Refusal(Status::TooLarge,
                          Text(LS_TEXT("Core", "The driver ran out of memory in %1."), "cufftPlan1d"));
        if (result != CUFFT_SUCCESS)
            throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "%1 does not start on this device (status %2)."),
                                                    "cuFFT", static_cast<int>(result)));
        m_plan = plan;
        tuning().note("library", std::string("cuFFT"));
    }

    void prepare(Seconds expected) override {
        DeviceTrial::prepare(expected);
        require(m_cufft.cufftSetStream(*m_plan, cuda::CudaQueue::streamOf(ownQueue())));
    }

private:
    static void require(cufftResult result) {
        if (result != CUFFT_SUCCESS)
            throw Error(Text(LS_TEXT("Core", "%1 failed with status %2."), "cuFFT", static_cast<int>(result)));
    }

    template <class Complex>
    void execute(cufftResult (*function)(cufftHandle, Complex*, Complex*, int)) const {
        const auto at = cuda::CudaBuffer::pointerTo<Complex>;
        require(function(*m_plan, at(buffer(X)), at(buffer(Y)), CUFFT_FORWARD));
    }

    void enqueue(Queue& /*queue*/) override {
        isDouble(point().precision) ? execute(m_cufft.cufftExecZ2Z) : execute(m_cufft.cufftExecC2C);
    }

    Cufft m_cufft{cuda::openLibrary("cufft", 12, 11)};
    std::optional<cufftHandle> m_plan;
};

const Registration registration("fft", "library", construct<CufftTrial>);

} // namespace
} // namespace lanescope::fft
