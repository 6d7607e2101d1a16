#pragma once

#include "core/platform/temporary_file.h"
#include "kernels/framework/problem.h"

namespace lanescope::hello {

enum ArrayIndex : std::size_t { Terms, Sums };

class HelloProblem final : public Problem {
public:
    explicit HelloProblem(const Point& at);

    void makeInputs(const ThreadPool& pool) override;
    CheckOutcome check(const ThreadPool& pool) const override;
    void report(Result& result) const override;
    void setPrinted(const std::string& text);

private:
    std::vector<std::string> m_lines;
};

/// A CpuTrial or a DeviceTrial whose problem gets what each run prints.
template <class Base>
class PrintingTrial : public Base {
public:
    explicit PrintingTrial(const TrialRequest& request)
        : Base(request, std::make_unique<HelloProblem>(request.point)) {}

    /// The lines of a batch could overflow the driver's buffer.
    bool needsReset() const override { return true; }

    Seconds run(std::uint32_t repeats) override {
        const OutputCapture capture;
        const Seconds seconds = Base::run(repeats);
        static_cast<HelloProblem&>(this->problem()).setPrinted(capture.text());
        return seconds;
    }
};

} // namespace lanescope::hello
