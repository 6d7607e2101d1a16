#include "kernels/framework/problem_trial.h"
#include "core/model/arithmetic.h"
#include <algorithm>

namespace lanescope {

ProblemTrial::ProblemTrial(TrialRequest request, std::unique_ptr<Problem> problem)
    : m_request(std::move(request)), m_problem(std::move(problem)) {}

MemoryNeed ProblemTrial::memoryNeed() const {
    MemoryNeed need;
    for (const Array& each : arrays())
        need.host += each.neededBytes();
    return need;
}

void ProblemTrial::prepare(Seconds /*expected*/) {
    for (std::size_t place = 0; Array & each : m_problem->arrays())
        each.allocate(hasGuards(), place++);
    if (m_request.makesInputs)
        m_problem->makeInputs(target().pool);
}

bool ProblemTrial::needsReset() const {
    return std::ranges::count(arrays(), Array::Counter, &Array::role) > 0;
}

void ProblemTrial::poison() {
    for (const Array& each : arrays()) {
        if (each.role() == Array::Input)
            continue;
        const auto words = each.as<std::uint32_t>();
        target().pool.forEachPart(words.size(), 4096, [&](std::uint64_t begin, std::uint64_t end) {
            std::ranges::fill(words.subspan(begin, end - begin), poisonWord);
        });
    }
}

CheckOutcome ProblemTrial::check() {
    for (const Array& each : arrays())
        if (!each.guardsIntact())
            return brokenGuard(each.name());
    return m_problem->check(target().pool);
}

std::optional<Mismatch> ProblemTrial::checkLogic() {
    if (!m_request.makesInputs || !m_problem->makeExactInputs(target().pool))
        return std::nullopt;
    m_problem->setLogicCheck(Problem::OnExactInputs);
    poison();
    reset();
    roundTrip();
    const CheckOutcome outcome = check();
    if (const auto* mismatch = std::get_if<Mismatch>(&outcome))
        return *mismatch;
    m_problem->setLogicCheck(Problem::LogicShown);
    m_problem->makeInputs(target().pool);
    return std::nullopt;
}

void ProblemTrial::describe(Result& result) const {
    m_tuning.describe(result);
    if (const auto* passed = std::get_if<Passed>(&result.outcome);
        passed != nullptr && passed->check.error > passed->check.tolerance)
        result.flags.insert(Flag::Rounded);
    if (result.status() == Status::Ok)
        m_problem->report(result);
}

void ProblemTrial::dump(const std::string& folder) const {
    m_problem->dump(folder);
}

std::uint64_t ProblemTrial::evictionBytes() const {
    return 2 * target().info.cacheBytes.value_or(largestKnownCache);
}

bool ProblemTrial::outgrowsCache() const {
    const auto cache = target().info.cacheBytes;
    return cache && ProblemTrial::memoryNeed().host > static_cast<double>(*cache);
}

Mismatch ProblemTrial::brokenGuard(const std::string& array) {
    return {Text(LS_TEXT("Core", "Memory just outside the array %1 was overwritten."), array)};
}

} // namespace lanescope
