#pragma once

#include "kernels/framework/problem_trial.h"

namespace lanescope {

/// A variant that is a plain function on the host, timed by the steady clock.
class CpuTrial : public ProblemTrial {
public:
    using ProblemTrial::ProblemTrial;

    MemoryNeed memoryNeed() const override;
    void compile() override {}
    void prepare(Seconds expected) override;
    void reset() override;
    void evictCaches() override;
    Seconds run(std::uint32_t repeats) override;
    RoundTrip roundTrip() override { return {run(1), std::nullopt}; }

    void describe(Result& result) const override;

protected:
    using Computation = std::function<void()>;

    /// Called once, after the arrays exist. What it returns is what is timed.
    virtual Computation bind() = 0;

    /// What the variant allocates for itself in bind().
    virtual double scratchBytes() const { return 0; }

    /// Whether it starts threads of its own, which need the pool unpinned.
    virtual bool startsThreads() const { return isLibrary(); }

    const ThreadPool& pool() const { return target().pool; }

private:
    Computation m_compute;
    bool m_usesPool = false;
    Pages m_eviction;
};

} // namespace lanescope
