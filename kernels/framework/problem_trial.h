#pragma once

#include "kernels/framework/problem.h"
#include "kernels/framework/tuning.h"

namespace lanescope {

/// What a trial does on the host, wherever its variant runs.
class ProblemTrial : public Trial {
public:
    ProblemTrial(TrialRequest request, std::unique_ptr<Problem> problem);

    MemoryNeed memoryNeed() const override;
    void prepare(Seconds expected) override;
    bool needsReset() const override;
    void poison() override;
    CheckOutcome check() override;
    std::optional<Mismatch> checkLogic() override;
    void describe(Result& result) const override;
    void dump(const std::string& folder) const override;

    std::span<const Array> arrays() const { return m_problem->arrays(); }

protected:
    const Point& point() const { return m_request.point; }
    const Target& target() const { return m_request.target; }
    bool isLibrary() const { return m_request.isLibrary(); }
    bool hasGuards() const { return m_request.guards; }
    const Array& array(std::size_t index) const { return m_problem->array(index); }

    template <class T>
    T* data(std::size_t index) const {
        return array(index).as<T>().data();
    }
    Problem& problem() const { return *m_problem; }
    /// Twice the device's cache: writing this much leaves nothing of a run in it.
    std::uint64_t evictionBytes() const;

    /// Whether the arrays are too large for the caches, so that an output is better written straight to memory.
    bool outgrowsCache() const;
    Tuning& tuning() const { return m_tuning; }

    static Mismatch brokenGuard(const std::string& array);

private:
    TrialRequest m_request;
    std::unique_ptr<Problem> m_problem;
    mutable Tuning m_tuning{m_request.knobs}; ///< a record of choices, which const functions make too
};

} // namespace lanescope
