#include "kernels/workloads/hello/problem.h"
#include "core/model/strings.h"
#include <algorithm>
#include <array>
#include <set>

namespace lanescope::hello {

HelloProblem::HelloProblem(const Point& at)
    : Problem(at, Array("terms", Array::Input, Scalar::U32, 2), Array("sums", Array::Output, Scalar::U32, at.size)) {}

void HelloProblem::makeInputs(const ThreadPool& /*pool*/) {
    std::ranges::copy(std::array{3U, 5U}, array(Terms).as<std::uint32_t>().begin());
}

void HelloProblem::setPrinted(const std::string& text) {
    m_lines = split(text, "\n");
}

CheckOutcome HelloProblem::check(const ThreadPool& /*pool*/) const {
    std::set<std::string> missing;
    for (std::uint64_t thread = 0; thread < point().size; ++thread)
        missing.insert("Hello from " + (point().size == 1 ? "GPU" : "thread " + std::to_string(thread)) +
                       "! 3 + 5 = 8");
    for (const std::string& line : m_lines)
        if (missing.erase(line) == 0)
            return Mismatch{Text(LS_TEXT("Core", "The line \"%1\" should not have been printed, or not twice."), line)};
    if (!missing.empty())
        return Mismatch{Text(LS_TEXT("Core", "The line \"%1\" was not printed."), *missing.begin())};
    return requireEach<std::uint32_t>(array(Sums), [](std::uint64_t) { return 8U; });
}

void HelloProblem::report(Result& result) const {
    result.answer["lines"] = m_lines;
}

} // namespace lanescope::hello
