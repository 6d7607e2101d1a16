// `./dev bench [NAME]`: our kernels beside their peers. Each pair is measured back to back, several times, so that the
// ratio holds even on a machine whose speed wanders. It reports, and is never a test.

#include "core/analysis/metrics.h"
#include "core/model/strings.h"
#include "core/model/units.h"
#include "core/platform/child_process.h"
#include "core/platform/files.h"
#include "core/store/run_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

namespace lanescope {
namespace {

constexpr std::size_t pairs = 7;

/// Gives a rate: more is better.
using Measurement = std::function<double()>;

struct Comparison {
    std::string name;
    std::string peerName;
    Measurement ours;
    Measurement peer;
    Unit unit;
    double target;
};

std::string outputOf(const std::string& shellCommand) {
    // The runs of a benchmark do not belong in the user's history.
    const std::string script = "XDG_DATA_HOME=\"$0\"/../bench " + shellCommand + " 2>/dev/null";
    ChildProcess process({"sh", "-c", script, programFolder()});
    std::string output;
    for (;;) {
        const auto line = process.readLine(std::chrono::seconds(1));
        if (line)
            output += *line + '\n';
        else if (process.outputEnded())
            return output;
    }
}

/// The rate at the largest size of a run. In `command`, $0 is the folder of our programs.
Measurement rateOf(const std::string& command, Unit unit) {
    return [=] {
        const Run run = parseRun(outputOf(command + " --out -"), command).run;
        const Result& last = run.results.at(run.results.size() - 1);
        const auto rate = (unit == Unit::GigabytesPerSecond ? gigabytesPerSecond : gigaflops)(last, TimeBase::Kernel);
        if (!rate)
            throw Error(last.reason() != nullptr ? *last.reason() : Text());
        return *rate;
    };
}

double likwidStream() {
    const std::string command =
        fmt::format("likwid-bench -t stream_sp_mem_avx_fma -W N:1200MB:{}", std::thread::hardware_concurrency());
    for (const std::string& line : split(outputOf(command), "\n"))
        if (line.starts_with("MByte/s:"))
            return parseNumber<double>(split(line, ":").back()).value_or(0) / 1000;
    throw Error(Text::verbatim(command + " gave no figure"));
}

std::vector<Comparison> comparisons() {
    constexpr Unit bytes = Unit::GigabytesPerSecond;
    constexpr Unit flops = Unit::GigaflopsPerSecond;
    const std::string cli = "\"$0\"/lanescope-cli run ";
    const std::string window = "xvfb-run -a \"$0\"/lanescope --exit run ";
    const std::string add = "vector-add --device cpu --size 1e7..1e8";
    const std::string cpuProduct = "matmul --device cpu --size 2048";
    const std::string clProduct = "matmul --device opencl:0 --size 1024";
    const std::string clSweep = "matmul --device opencl:0 --size 128..1024";
    return {
        {"cpu vector-add 1e8", "likwid-bench", rateOf(cli + "vector-add --device cpu --size 1e8", bytes), likwidStream,
         bytes, 0.85},
        {"cpu matmul 2048", "OpenBLAS", rateOf(cli + cpuProduct, flops),
         rateOf(cli + cpuProduct + " --variant library", flops), flops, 0.8},
        {"opencl matmul 1024", "CLBlast", rateOf(cli + clProduct, flops),
         rateOf(cli + clProduct + " --variant library", flops), flops, 3},
        {"window, cpu vector-add 1e8", "the CLI", rateOf(window + add, bytes), rateOf(cli + add, bytes), bytes, 0.85},
        {"window, opencl matmul 1024", "the CLI", rateOf(window + clSweep, flops), rateOf(cli + clSweep, flops), flops,
         0.85}};
}

void compare(const Comparison& comparison) {
    std::array<double, pairs> ours{};
    std::array<double, pairs> theirs{};
    std::array<double, pairs> ratios{};
    for (std::size_t i = 0; i < pairs; ++i) {
        ours[i] = comparison.ours();
        theirs[i] = comparison.peer();
        ratios[i] = ours[i] / theirs[i];
    }
    for (auto* values : {&ours, &theirs, &ratios})
        std::ranges::sort(*values);
    const double ratio = ratios[pairs / 2];
    fmt::print("{:<27} {:>12} against {:<12} {:>12}: {:.2f}x ({:.2f} to {:.2f}), target {}x{}\n", comparison.name,
               formatQuantity(ours[pairs / 2], comparison.unit), comparison.peerName,
               formatQuantity(theirs[pairs / 2], comparison.unit), ratio, ratios.front(), ratios.back(),
               comparison.target, ratio < comparison.target ? ", MISSED" : "");
    std::fflush(stdout);
}

} // namespace
} // namespace lanescope

int main(int argc, char** argv) {
    try {
        const std::string filter = argc > 1 ? argv[1] : "";
        for (const auto& comparison : lanescope::comparisons())
            if (comparison.name.find(filter) != std::string::npos)
                lanescope::compare(comparison);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "lanescope-bench: %s\n", error.what());
        return 1;
    }
}
