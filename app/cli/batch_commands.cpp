#include "app/cli/batch_commands.h"

#include "app/arguments/run_arguments.h"
#include "core/batch/collection.h"
#include "core/model/strings.h"
#include "core/model/table.h"
#include "core/platform/command.h"
#include "core/platform/files.h"
#include "kernels/catalogue.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace lanescope {
namespace {

/// Finds now the mistakes that a job would find after its wait, and takes the kernel along.
void checkRun(BatchRequest& request) {
    CLI::App app;
    RunArguments run;
    const CLI::App* command = addRunCommand(app, run, "");
    app.require_subcommand(1, 1);
    try {
        app.parse(std::vector(request.arguments.rbegin(), request.arguments.rend()));
    } catch (const CLI::ParseError& error) {
        throw UsageError(
            Text(LS_TEXT("Core", "After -- comes a run command, such as: run matmul --size 4096. %1"), error.what()));
    }
    for (const char* option : {"--out", "--csv", "--dump", "--host", "--deploy"})
        if (command->count(option) > 0)
            throw UsageError(Text(LS_TEXT("Core", "A job takes no %1. `collect` fetches its results."), option));
    requireSettings(run.request, catalogue());

    request.kernel = run.request.kernel;
    std::vector<std::string>& words = request.arguments;
    for (auto word = words.begin(); word != words.end();)
        word = *word == "--kernel"              ? words.erase(word, word + 2)
               : word->starts_with("--kernel=") ? words.erase(word)
                                                : word + 1;
}

} // namespace

int submitCommand(BatchRequest request, const std::string& folder, bool dryRun) {
    checkRun(request);
    Batch batch = makeBatch(request);
    writeBatch(batch, folder);
    OutputFile output("-");
    for (std::size_t i = 0; i < batch.jobs.size(); ++i) {
        if (!dryRun)
            submitJob(batch, i, folder);
        const std::string own = std::filesystem::absolute(folder) / batch.jobs[i].name;
        output.write(dryRun
                         ? fmt::format("(cd {} && {})\n", shellQuoted(own), join(submitCommandOf(batch.system), " "))
                         : fmt::format("Submitted {} as job {}.\n", batch.jobs[i].name, printable(batch.jobs[i].id)));
    }
    return 0;
}

int collectCommand(const std::string& folder, std::string out) {
    const Batch batch = readBatch(folder);
    const Collection collection = collectBatch(batch, folder);
    for (const Text& warning : collection.merged.warnings)
        std::fprintf(stderr, "%s\n", printable(warning.english()).c_str());

    Table table({"job", "id", "state", ">results", ""});
    bool troubled = false;
    for (std::size_t i = 0; i < batch.jobs.size(); ++i) {
        const JobState& state = collection.states[i];
        table.addRow({batch.jobs[i].name, batch.jobs[i].id, std::string(nameOf(state.code)),
                      std::to_string(state.results), state.detail});
        troubled = troubled || state.code == JobState::Failed || state.code == JobState::Held;
    }
    std::fputs(table.text().c_str(), out == "-" ? stderr : stdout);
    std::fflush(stdout);

    if (out.empty())
        out = std::filesystem::path(folder) / "run.jsonl";
    if (collection.merged.run.results.empty()) {
        std::fputs("No result has come back.\n", stderr);
    } else {
        replaceFile(out, runFileOf(collection.merged.run));
        if (out != "-")
            std::fprintf(stderr, "Merged into %s\n", out.c_str());
    }
    return troubled ? 1 : 0;
}

} // namespace lanescope
