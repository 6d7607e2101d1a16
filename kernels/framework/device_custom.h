#pragma once

#include "core/lab/launch.h"
#include "kernels/framework/device_trial.h"

namespace lanescope {

/// How a workload calls a user's kernel. Its buffers are the problem's arrays, in order, and every count is the size.
struct Calling {
    const char* signature = nullptr;       ///< for a message; null if any will do
    std::vector<std::size_t> counts = {1}; ///< how many of them a kernel may take
    bool square = false;                   ///< it has size × size threads
    bool addsToOutput = false;             ///< so the last array is zeroed first
};

/// The variant `custom`.
class CustomTrial : public DeviceTrial {
public:
    CustomTrial(const TrialRequest& request, std::unique_ptr<Problem> problem, Calling calling);

    static KernelOutline outlineIn(const TrialRequest& request);

    void compile() override;
    /// A user's kernel may read its output or change its inputs, so every launch gets what the checked one did.
    bool needsReset() const override { return true; }
    void reset() override;
    CheckOutcome check() override;
    Seconds run(std::uint32_t repeats) override;
    void describe(Result& result) const override;

private:
    void requireSignature() const;
    void requireSubgroups() const;
    Argument valueFor(const KernelParameter& parameter) const;
    void enqueue(Queue& queue) override;

    Calling m_calling;
    KernelOutline m_outline;
    KernelSource m_source;
    bool m_native;
    bool m_prints;
    const Kernel* m_kernel = nullptr;
    std::optional<std::vector<std::string>> m_printed; ///< by the first run
};

} // namespace lanescope
