#include "core/batch/job_files.h"
#include "core/model/strings.h"
#include "core/platform/command.h"
#include "core/remote/bundle.h"
#include <fmt/format.h>

namespace lanescope {
namespace {

constexpr std::string_view scriptBody = R"sh(set -eu
rm -f {status}
work=$(mktemp -d "${{TMPDIR:-/tmp}}/lanescope.XXXXXX")
trap 'rm -rf "$work"' EXIT
tar -xzf {bundle} -C "$work" --strip-components=1
export LANESCOPE_JOB=1 XDG_DATA_HOME="$work" XDG_CACHE_HOME="$work"
export PATH # HTCondor gives a job none, and drivers look for a linker there

# A job that was evicted starts again beside what it had finished.
attempt=1
while [ -e "results-$attempt.jsonl" ]; do attempt=$((attempt + 1)); done
"$work/bin/lanescope-cli" "$@" --out "results-$attempt.jsonl" &
trap 'kill $! || true; wait; exit 143' TERM
status=0
wait $! || status=$?
echo "$status" >{status}
exit "$status"
)sh";

std::string sbatchHeader(const Batch& batch, const Job& job) {
    std::vector<std::string> lines{"--job-name=lanescope",
                                   "--output=job.out",
                                   "--error=job.err",
                                   "--open-mode=append",
                                   "--nodes=1",
                                   fmt::format("--mem={}M", batch.memoryMebibytes),
                                   fmt::format("--time={}", batch.minutes)};
    if (batch.gpus > 0)
        lines.push_back(fmt::format("--gres=gpu:{}{}", job.gpuType.empty() ? "" : job.gpuType + ':', batch.gpus));
    if (!job.node.empty())
        lines.push_back("--nodelist=" + job.node);
    for (const std::string& line : batch.extraLines)
        lines.emplace_back(trimmed(line.starts_with("#SBATCH") ? line.substr(line.find('H') + 1) : line));
    return join(lines, "", [](const std::string& line) { return "#SBATCH " + line + '\n'; }) + "set -- " +
           join(jobArgumentsOf(batch), " ", shellQuoted) + '\n';
}

/// One item of a list that stands in double quotes.
std::string condorQuoted(const std::string& word) {
    const std::string escaped = replaced(replaced(word, "\"", "\"\""), "$", "$(DOLLAR)");
    return word.empty() || word.find_first_of(" '") != std::string::npos ? '\'' + replaced(escaped, "'", "''") + '\''
                                                                         : escaped;
}

std::string kernelNameOf(const UserKernel& kernel) {
    return "kernel" + std::filesystem::path(kernel.file).extension().string();
}

} // namespace

std::string attemptNameOf(std::size_t attempt) {
    return fmt::format("results-{}.jsonl", attempt);
}

std::map<std::string, std::string> jobInputsOf(const Batch& batch) {
    std::map<std::string, std::string> inputs;
    if (batch.kernel)
        inputs[kernelNameOf(*batch.kernel)] = batch.kernel->text;
    if (batch.suite)
        inputs[jobSuiteName] = *batch.suite;
    return inputs;
}

std::vector<std::string> jobArgumentsOf(const Batch& batch) {
    std::vector<std::string> arguments = batch.arguments;
    if (batch.kernel)
        arguments.insert(arguments.end(), {"--kernel", kernelNameOf(*batch.kernel)});
    return arguments;
}

std::string jobScriptOf(const Batch& batch, const Job& job) {
    const bool slurm = batch.system == BatchSystem::Slurm; // it runs the job in its folder; HTCondor, among copies
    return "#!/bin/sh\n" + (slurm ? sbatchHeader(batch, job) : "") +
           fmt::format(scriptBody, fmt::arg("status", jobStatusName),
                       fmt::arg("bundle", std::string(slurm ? "../" : "") + bundleName));
}

std::string submitDescriptionOf(const Batch& batch, const Job& job) {
    std::vector<std::string> lines{
        fmt::format("executable = {}", jobScriptName),
        fmt::format("arguments = \"{}\"", join(jobArgumentsOf(batch), " ", condorQuoted)),
        fmt::format("request_gpus = {}", batch.gpus),
        fmt::format("request_memory = {}MB", batch.memoryMebibytes),
        "request_disk = 1GB",
        fmt::format("allowed_execute_duration = {}", 60 * batch.minutes),
        "should_transfer_files = YES",
        "when_to_transfer_output = ON_EXIT_OR_EVICT",
        fmt::format("transfer_input_files = ../{}{}", bundleName,
                    join(jobInputsOf(batch), "", [](const auto& input) { return ", " + input.first; })),
        "output = job.out",
        "error = job.err",
        fmt::format("log = {}", jobLogName)};
    if (!job.node.empty())
        lines.push_back(fmt::format("requirements = (Machine == \"{}\")", job.node));
    if (!job.gpuType.empty())
        lines.push_back(fmt::format("require_gpus = regexp(\"{}\", DeviceName, \"i\")", job.gpuType));
    lines.insert(lines.end(), batch.extraLines.begin(), batch.extraLines.end());
    return join(lines, "\n") + "\nqueue\n";
}

} // namespace lanescope
