#include "core/backends/cuda/cuda_objects.h"
#include "core/model/arithmetic.h"
#include "kernels/common/device_trial.h"
#include "kernels/common/registry.h"
#include "kernels/lu/problem.h"

#include <cusolverDn.h>

namespace lanescope::lu {
namespace {

struct Cusolver {
    SharedLibrary library;
    LS_IMPORT(cusolverDnCreate);
    LS_IMPORT(cusolverDnDestroy);
    LS_IMPORT(cusolverDnSetStream);
    LS_IMPORT(cusolverDnSgetrf_bufferSize);
    LS_IMPORT(cusolverDnDgetrf_bufferSize);
    LS_IMPORT(cusolverDnSgetrf);
    LS_IMPORT(cusolverDnDgetrf);
    LS_IMPORT(cusolverDnSgetrs);
    LS_IMPORT(cusolverDnDgetrs);
};

/// cuSOLVER is column-major, and has no inverse: that is a solve against the identity. Its 32-bit sizes are enough for
/// a matrix that fits one buffer.
class CusolverTrial final : public DeviceTrial {
public:
    explicit CusolverTrial(const TrialRequest& request)
        : DeviceTrial(request, makeProblem(request.point, {.transposed = true})) {}

    void compile() override {
        m_takeDiagonal = &kernels().inLargestGroup("lu/cusolver.cl", "take_diagonal");
        m_clear = &kernels().inLargestGroup("lu/cusolver.cl", "clear_if_singular");
        m_identity = &kernels().inLargestGroup("lu/solve.cl", "identity", {define("RUN", 1), define("PANEL", 1)});
        cusolverDnHandle_t handle = nullptr;
        if (const cusolverStatus_t status = m_api.cusolverDnCreate(&handle); status != CUSOLVER_STATUS_SUCCESS)
            throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "%1 does not start on this device (status %2)."),
                                                    "cuSOLVER", static_cast<int>(status)));
        m_handle.reset(handle);
        tuning().note("library", std::string("cuSOLVER"));
    }

    void prepare(Seconds expected) override {
        DeviceTrial::prepare(expected);
        require(m_api.cusolverDnSetStream(m_handle.get(), cuda::CudaQueue::streamOf(ownQueue())));
        int elements = 0;
        require(isDouble() ? m_api.cusolverDnDgetrf_bufferSize(m_handle.get(), m_n, m_n, at<double>(buffer(Factors)),
                                                               m_n, &elements)
                           : m_api.cusolverDnSgetrf_bufferSize(m_handle.get(), m_n, m_n, at<float>(buffer(Factors)),
                                                               m_n, &elements));
        m_workspace = addTable((static_cast<std::uint64_t>(elements) + 1) * bytesOf(point().precision));
    }

private:
    enum Scratch : std::size_t { FactorInfo, SolveInfo };

    template <class T>
    static T* at(BufferRange range) {
        return cuda::CudaBuffer::pointerTo<T>(range);
    }

    static void require(cusolverStatus_t status) {
        if (status != CUSOLVER_STATUS_SUCCESS)
            throw Error(Text(LS_TEXT("Core", "%1 failed with status %2."), "cuSOLVER", static_cast<int>(status)));
    }

    bool isDouble() const { return point().precision == Scalar::F64; }
    std::vector<std::uint64_t> scratchBytes() const override { return {sizeof(int), sizeof(int)}; }

    void enqueue(Queue& queue) override {
        isDouble() ? enqueueWith<double>(queue, m_api.cusolverDnDgetrf, m_api.cusolverDnDgetrs)
                   : enqueueWith<float>(queue, m_api.cusolverDnSgetrf, m_api.cusolverDnSgetrs);
    }

    template <class Real>
    void enqueueWith(Queue& queue, auto getrf, auto getrs) {
        const std::uint64_t n = point().size;
        Real* factors = at<Real>(buffer(Factors));
        int* pivots = at<int>(buffer(Pivots));
        queue.copy(buffer(Factors), buffer(A));
        require(
            getrf(m_handle.get(), m_n, m_n, factors, m_n, at<Real>(m_workspace), pivots, at<int>(scratch(FactorInfo))));
        queue.launch(*m_takeDiagonal, gridFor(*m_takeDiagonal, n), {buffer(Factors), buffer(Diagonal), narrow32(n)});
        if (!inverts(point()))
            return;
        queue.launch(*m_identity, gridFor(*m_identity, n * n), {buffer(Inverse), narrow32(n)});
        require(getrs(m_handle.get(), CUBLAS_OP_N, m_n, m_n, factors, m_n, pivots, at<Real>(buffer(Inverse)), m_n,
                      at<int>(scratch(SolveInfo))));
        queue.launch(*m_clear, gridFor(*m_clear, n * n), {scratch(FactorInfo), buffer(Inverse), narrow32(n * n)});
    }

    Cusolver m_api{cuda::openLibrary("cusolver", 12, 11)};
    std::unique_ptr<cusolverDnContext, decltype(&::cusolverDnDestroy)> m_handle{nullptr, m_api.cusolverDnDestroy};
    int m_n = static_cast<int>(point().size);
    BufferRange m_workspace;
    const Kernel* m_takeDiagonal = nullptr;
    const Kernel* m_clear = nullptr;
    const Kernel* m_identity = nullptr;
};

const Registration inverse("inverse", "library", construct<CusolverTrial>);
const Registration determinant("determinant", "library", construct<CusolverTrial>);

} // namespace
} // namespace lanescope::lu
