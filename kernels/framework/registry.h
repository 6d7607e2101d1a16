#pragma once

#include "core/trial/trial.h"

namespace lanescope {

/// Declared at file scope, it tells the worker that it is linked into how to make some variants of a workload.
/// The build links cpu*.cpp, device*.cpp and library_BACKEND.cpp each into the workers that they suit.
class Registration {
public:
    using Factory = std::unique_ptr<Trial> (*)(const TrialRequest&);

    /// A null `variant` stands for all of them but the libraries, which are never passed off as ours.
    Registration(const char* workload, const char* variant, Factory make) noexcept;

    /// The TrialFactory of this worker.
    static std::unique_ptr<Trial> makeTrial(const TrialRequest& request);

private:
    static inline constinit const Registration* s_newest = nullptr;

    const char* m_workload;
    const char* m_variant;
    Factory m_make;
    const Registration* m_previous;
};

template <class SomeTrial>
std::unique_ptr<Trial> construct(const TrialRequest& request) {
    return std::make_unique<SomeTrial>(request);
}

} // namespace lanescope
