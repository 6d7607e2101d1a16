#include "core/analysis/health.h"
#include "core/backends/cuda/cuda_objects.h"
#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/lu/device_rows.h"
#include "kernels/workloads/lu/problem.h"
#include <cusolverDn.h>

namespace lanescope::lu {
namespace {

struct Cusolver {
    SharedLibrary library;
    LS_IMPORT(cusolverDnCreate);
    LS_IMPORT(cusolverDnDestroy);
    LS_IMPORT(cusolverDnSetStream);
    LS_IMPORT(cusolverDnXgetrf_bufferSize);
    LS_IMPORT(cusolverDnXgetrf);
    LS_IMPORT(cusolverDnXgetrs);
};

/// cuSOLVER is column-major, and has no inverse: that is a solve against the identity.
class CusolverTrial final : public DeviceTrial {
public:
    explicit CusolverTrial(const TrialRequest& request)
        : DeviceTrial(request, makeProblem(request.point, {.transposed = true})) {}

    void compile() override {
        m_takeDiagonal = &kernels().inLargestGroup("lu/cusolver.cl", "take_diagonal");
        m_narrow = &kernels().inLargestGroup("lu/cusolver.cl", "narrow_pivots");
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
        std::size_t onDevice = 0;
        std::size_t onHost = 0;
        require(m_api.cusolverDnXgetrf_bufferSize(m_handle.get(), nullptr, m_n, m_n, type(), at<void>(buffer(Factors)),
                                                  m_n, type(), &onDevice, &onHost));
        m_workspace = addTable(roundUp(onDevice + 1, sizeof poisonWord));
        m_hostWorkspace.resize(onHost);
    }

    void describe(Result& result) const override {
        DeviceTrial::describe(result);
        if (isDouble(point().precision) && hasF64TensorCores(target().info))
            result.flags.insert(Flag::TensorCores);
    }

private:
    enum Scratch : std::size_t { FactorInfo, SolveInfo, WidePivots };

    template <class T>
    static T* at(BufferRange range) {
        return cuda::CudaBuffer::pointerTo<T>(range);
    }

    static void require(cusolverStatus_t status) {
        if (status != CUSOLVER_STATUS_SUCCESS)
            throw Error(Text(LS_TEXT("Core", "%1 failed with status %2."), "cuSOLVER", static_cast<int>(status)));
    }

    cudaDataType type() const { return isDouble(point().precision) ? CUDA_R_64F : CUDA_R_32F; }
    bool usesIndexType() const override { return true; }
    std::vector<std::uint64_t> scratchBytes() const override {
        return {sizeof(int), sizeof(int), point().size * sizeof(std::int64_t)};
    }

    void enqueue(Queue& queue) override {
        const std::uint64_t n = point().size;
        void* factors = at<void>(buffer(Factors));
        auto* pivots = at<std::int64_t>(scratch(WidePivots));
        queue.copy(buffer(Factors), buffer(A));
        queue.flush(); // cuSOLVER may wait for its stream
        require(m_api.cusolverDnXgetrf(m_handle.get(), nullptr, m_n, m_n, type(), factors, m_n, pivots, type(),
                                       at<void>(m_workspace), m_workspace.bytes, m_hostWorkspace.data(),
                                       m_hostWorkspace.size(), at<int>(scratch(FactorInfo))));
        queue.launch(*m_narrow, gridFor(*m_narrow, n), {scratch(WidePivots), buffer(Pivots), narrow32(n)});
        queue.launch(*m_takeDiagonal, gridFor(*m_takeDiagonal, n),
                     {buffer(Factors), buffer(Diagonal), kernels().index(n)});
        if (!inverts(point()))
            return;
        launchOnElements(queue, kernels(), *m_identity, n, {buffer(Inverse)});
        require(m_api.cusolverDnXgetrs(m_handle.get(), nullptr, CUBLAS_OP_N, m_n, m_n, type(), factors, m_n, pivots,
                                       type(), at<void>(buffer(Inverse)), m_n, at<int>(scratch(SolveInfo))));
        launchOnElements(queue, kernels(), *m_clear, n, {scratch(FactorInfo), buffer(Inverse)});
    }

    Cusolver m_api{cuda::openLibrary("cusolver", 12, 11)};
    std::unique_ptr<cusolverDnContext, decltype(&::cusolverDnDestroy)> m_handle{nullptr, m_api.cusolverDnDestroy};
    std::int64_t m_n = static_cast<std::int64_t>(point().size);
    BufferRange m_workspace;
    std::vector<std::byte> m_hostWorkspace;
    const Kernel* m_narrow = nullptr;
    const Kernel* m_takeDiagonal = nullptr;
    const Kernel* m_clear = nullptr;
    const Kernel* m_identity = nullptr;
};

const Registration inverse("inverse", "library", construct<CusolverTrial>);
const Registration determinant("determinant", "library", construct<CusolverTrial>);

} // namespace
} // namespace lanescope::lu
