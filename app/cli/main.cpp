#include "app/cli/commands.h"
#include "core/model/strings.h"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace lanescope {
namespace {

CLI::App* addTuneCommand(CLI::App& app, RunRequest& request, bool& forget) {
    CLI::App* tune = app.add_subcommand("tune", "Search for the fastest settings of the tuned kernels, and keep them");
    tune->add_option("workload", request.workload, "Only this workload");
    tune->add_option("--device", request.devices, "Only these devices")->option_text("IDS");
    tune->add_option("--precision", request.precisions, "Each workload's first, unless given")->option_text("LIST");
    tune->add_option("--size", request.sizes, "Search at this size")->option_text("N");
    tune->add_option("--budget", request.budget, "Seconds for each search, before its play-off (20)")->option_text("S");
    tune->add_flag("--forget", forget, "Drop what was kept, and search for nothing");
    return tune;
}

CLI::App* addSanitizeCommand(CLI::App& app, RunRequest& request) {
    CLI::App* sanitize = app.add_subcommand("sanitize", "Find a kernel's races, overruns and unset values, by line");
    sanitize->add_option("workload", request.workload, "One that takes a kernel")->required();
    addKernelOption(*sanitize, request)->required();
    addSelectionOptions(*sanitize, request);
    sanitize->remove_option(sanitize->get_option("--variant"));
    return sanitize;
}

int dispatch(int argc, const char* const* argv) {
    CLI::App app("Measures this machine's CPU, OpenCL, Vulkan and CUDA devices.", "lanescope-cli");
    app.require_subcommand(0, 1);
    bool json = false;
    bool noGuards = false;
    bool semicolons = false;
    std::string runFile;
    RunArguments arguments;

    CLI::App* devices = app.add_subcommand("devices", "List the devices, and why a backend has none");
    CLI::App* workloads = app.add_subcommand("workloads", "List the workloads with their variants and params");
    for (CLI::App* command : {devices, workloads})
        command->add_flag("--json", json, "Print everything, as JSON");

    const CLI::App* doctor =
        app.add_subcommand("doctor", "Say what each backend lacks, and the command that supplies it");
    const CLI::App* run = addRunCommand(app, arguments, "Measure one workload");

    CLI::App* tour = app.add_subcommand("tour", "Measure each device's bandwidth, GFLOP/s and transfer rate");
    tour->add_option("--device", arguments.request.devices, "Only these devices")->option_text("IDS");

    CLI::App* selftest = app.add_subcommand("selftest", "Check every workload and variant at awkward sizes");
    selftest->add_option("--workload", arguments.request.workload, "Only this workload")->option_text("ID");
    addSelectionOptions(*selftest, arguments.request);
    selftest->add_flag("--no-guards", noGuards, "Allocate exact sizes, for a checker that watches bounds itself");
    bool forget = false;
    CLI::App* tune = addTuneCommand(app, arguments.request, forget);
    CLI::App* sanitize = addSanitizeCommand(app, arguments.request);
    for (CLI::App* command : {tour, selftest, tune, sanitize})
        command->add_option("--out", arguments.out, "Also write the run file here; - is stdout")->option_text("FILE");

    CLI::App* exporting = app.add_subcommand("export", "Write a run file as CSV");
    exporting->add_option("run", runFile, "A run file")->required();
    exporting->add_option("--csv", arguments.csv, "Where to write it; - is stdout")->required()->option_text("FILE");
    exporting->add_option("--baseline", arguments.baseline, "What speed-ups are taken against")
        ->option_text("DEVICE[/VARIANT]");
    exporting->add_flag("--semicolons", semicolons, "Semicolons between cells, and decimal commas");

    std::vector<std::string> compared;
    CLI::App* compare =
        app.add_subcommand("compare", "Call each point of B faster than in A, slower, or the same within noise");
    compare->add_option("runs", compared, "A and B: run files or CSV")->required()->expected(2);
    compare->add_flag("--json", json, "Print it as JSON");

    const auto commands = app.get_subcommands([](const CLI::App*) { return true; });
    if (argc > 1 && argv[1][0] != '-' && std::ranges::count(commands, argv[1], &CLI::App::get_name) == 0)
        throw UsageError(Text(LS_TEXT("Core", "There is no command \"%1\". Choose from: %2."), argv[1],
                              join(commands, ", ", &CLI::App::get_name)));
    if (const auto status = parseArguments(app, argc, argv))
        return *status;

    if (*devices)
        return devicesCommand(json);
    if (*doctor)
        return doctorCommand();
    if (*workloads)
        return workloadsCommand(json);
    if (*run)
        return runCommand(arguments);
    if (*tour)
        return tourCommand(arguments);
    if (*tune)
        return tuneCommand(arguments, forget);
    if (*sanitize)
        return sanitizeCommand(arguments);
    if (*selftest)
        return selftestCommand(arguments, !noGuards);
    if (*compare)
        return compareCommand(compared, json);
    if (*exporting)
        return exportCommand(runFile, arguments, semicolons ? CsvStyle::Semicolon : CsvStyle::Comma);
    std::fputs(app.help().c_str(), stderr);
    return 2;
}

} // namespace
} // namespace lanescope

int main(int argc, char** argv) {
    try {
        return lanescope::dispatch(argc, argv);
    } catch (const std::exception& error) {
        return lanescope::reportFailure("lanescope-cli", error);
    }
}
