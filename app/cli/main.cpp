#include "app/cli/commands.h"
#include "core/model/strings.h"
#include "core/run/planning.h"

#include <CLI/CLI.hpp>

#include "app/cli/batch_commands.h"
#include "core/model/machine_code.h"
#include <algorithm>
#include <map>

namespace lanescope {
namespace {

/// Each command is declared together with what it does.
class CommandLine {
public:
    CommandLine() {
        m_app.require_subcommand(0, 1);
        addListings();
        addMeasurements();
        addCheckup();
        addCompile();
        addTune();
        addSanitize();
        addFileCommands();
        addBatchCommands();
    }

    int run(int argc, const char* const* argv) {
        const auto commands = m_app.get_subcommands([](const CLI::App*) { return true; });
        if (argc > 1 && argv[1][0] != '-' && std::ranges::count(commands, argv[1], &CLI::App::get_name) == 0)
            throw UsageError(Text(LS_TEXT("Core", "There is no command \"%1\". Choose from: %2."), argv[1],
                                  join(commands, ", ", &CLI::App::get_name)));
        if (const auto status = parseArguments(m_app, argc, argv))
            return *status;
        if (const auto chosen = m_app.get_subcommands(); !chosen.empty())
            return m_actions.at(chosen.front())();
        std::fputs(m_app.help().c_str(), stderr);
        return 2;
    }

private:
    CLI::App& add(const char* name, const char* description, std::function<int()> action) {
        CLI::App* command = m_app.add_subcommand(name, description);
        m_actions[command] = std::move(action);
        return *command;
    }

    void addOut(CLI::App& command) {
        command.add_option("--out", m_run.out, "Also write the run file here; - is stdout")->option_text("FILE");
    }

    void addListings() {
        CLI::App& devices = add("devices", "List the devices, and why a backend has none",
                                [this] { return devicesCommand(m_run.machines, m_json); });
        addMachineOptions(devices, m_run.machines);
        CLI::App& workloads = add("workloads", "List the workloads with their variants and params",
                                  [this] { return workloadsCommand(m_json); });
        for (CLI::App* command : {&devices, &workloads})
            command->add_flag("--json", m_json, "Print everything, as JSON");
        add("doctor", "Say what each backend lacks, and the command that supplies it", doctorCommand);
    }

    void addMeasurements() {
        m_actions[addRunCommand(m_app, m_run, "Measure one workload")] = [this] { return runCommand(m_run); };
        CLI::App& tour = add("tour", "Measure each device's bandwidth, GFLOP/s and transfer rate",
                             [this] { return tourCommand(m_run); });
        tour.add_option("--device", m_run.request.devices, "Only these devices")->option_text("IDS");
        CLI::App& selftest = add("selftest", "Check every workload and variant at awkward sizes",
                                 [this] { return selftestCommand(m_run, !m_noGuards); });
        selftest.add_option("--workload", m_run.request.workload, "Only this workload")->option_text("ID");
        addSelectionOptions(selftest, m_run.request);
        selftest.add_flag("--no-guards", m_noGuards, "Allocate exact sizes, for a checker that watches bounds itself");
        for (CLI::App* command : {&tour, &selftest}) {
            addMachineOptions(*command, m_run.machines);
            addOut(*command);
        }
    }

    void addCheckup() {
        CLI::App& checkup = add("checkup", "Try everything on a GPU, and write a report that is fit to share",
                                [this] { return checkupCommand(m_run.request.devices, m_minutes, m_operand); });
        checkup.add_option("--device", m_run.request.devices, "Every API of every GPU, unless given")
            ->option_text("IDS");
        checkup.add_option("--minutes", m_minutes, "How long it may take (8)")->option_text("M");
        checkup.add_option("--out", m_operand, "The folder for checkup.jsonl and summary.txt")
            ->required()
            ->option_text("DIR");
    }

    void addCompile() {
        CLI::App& compile =
            add("compile", "Show a kernel's registers, spills and machine code, with or without the GPU",
                [this] { return compileCommand(m_run.request, m_operand, m_listing, m_json); });
        compile.add_option("workload", m_run.request.workload, "All of them, unless given");
        compile.add_option("--target", m_operand, join(gpuTargets(), ", ", &GpuTarget::name) + ", or a device's id")
            ->required()
            ->option_text("TARGET");
        addSelectionOptions(compile, m_run.request);
        for (const char* name : {"--device", "--seed", "--limit"})
            compile.remove_option(compile.get_option(name));
        addKernelOption(compile, m_run.request);
        compile.add_flag("--listing", m_listing, "Print the machine code too");
        compile.add_flag("--json", m_json, "Print it as JSON");
    }

    void addTune() {
        RunRequest& request = m_run.request;
        CLI::App& tune = add("tune", "Search for the fastest settings of the tuned kernels, and keep them",
                             [this] { return tuneCommand(m_run, m_forget); });
        tune.add_option("workload", request.workload, "Only this workload");
        tune.add_option("--device", request.devices, "Only these devices")->option_text("IDS");
        tune.add_option("--precision", request.precisions, "Each workload's first, unless given")->option_text("LIST");
        tune.add_option("--size", request.sizes, "Search at this size")->option_text("N");
        tune.add_option("--budget", request.budget, "Seconds for each search, before its play-off (20)")
            ->option_text("S");
        tune.add_flag("--forget", m_forget, "Drop what was kept, and search for nothing");
        addMachineOptions(tune, m_run.machines);
        addOut(tune);
    }

    void addSanitize() {
        CLI::App& sanitize = add("sanitize", "Find a kernel's races, overruns and unset values, by line",
                                 [this] { return sanitizeCommand(m_run); });
        sanitize.add_option("workload", m_run.request.workload, "One that takes a kernel")->required();
        addKernelOption(sanitize, m_run.request)->required();
        addSelectionOptions(sanitize, m_run.request);
        sanitize.remove_option(sanitize.get_option("--variant"));
        addOut(sanitize);
    }

    void addFileCommands() {
        CLI::App& exporting = add("export", "Write a run file as CSV", [this] {
            return exportCommand(m_operand, m_run, m_semicolons ? CsvStyle::Semicolon : CsvStyle::Comma);
        });
        exporting.add_option("run", m_operand, "A run file")->required();
        exporting.add_option("--csv", m_run.csv, "Where to write it; - is stdout")->required()->option_text("FILE");
        exporting.add_option("--baseline", m_run.baseline, "What speed-ups are taken against")
            ->option_text("DEVICE[/VARIANT]");
        exporting.add_flag("--semicolons", m_semicolons, "Semicolons between cells, and decimal commas");

        CLI::App& compare = add("compare", "Call each point of B faster than in A, slower, or the same within noise",
                                [this] { return compareCommand(m_compared, m_json); });
        compare.add_option("runs", m_compared, "A and B: run files or CSV")->required()->expected(2);
        compare.add_flag("--json", m_json, "Print it as JSON");
    }

    void addBatchCommands() {
        CLI::App& submit = add("submit", "Make a run as jobs of HTCondor or Slurm",
                               [this] { return submitCommand(m_batch, m_operand, m_dryRun); });
        submit.add_option("--scheduler", m_batch.system, "htcondor or slurm")->required()->option_text("NAME");
        submit.add_option("--dir", m_operand, "A new folder for the jobs and their results")
            ->required()
            ->option_text("DIR");
        submit.add_option("--node", m_batch.nodes, "One job on each of these nodes")->option_text("NAMES")->join(',');
        submit.add_option("--gpu-type", m_batch.gpuTypes, "One job on each of these types of GPU")
            ->option_text("NAMES")
            ->join(',');
        submit.add_option("--gpus", m_batch.gpus, "For each job (1)")->option_text("N");
        submit.add_option("--memory", m_batch.memory, "For each job (8G)")->option_text("AMOUNT");
        submit.add_option("--time", m_batch.time, "For each job, in m, h or d (1h)")->option_text("AMOUNT");
        submit.add_option("--line", m_batch.extraLines, "One more line for the scheduler")
            ->allow_extra_args(false)
            ->option_text("TEXT");
        submit.add_flag("--dry-run", m_dryRun, "Write the folder, and print the commands that would submit it");
        submit.add_option("command", m_batch.arguments, "After --, a run command")->required();

        CLI::App& collect = add("collect", "Tell how submitted jobs stand, and merge their results",
                                [this] { return collectCommand(m_operand, m_run.out); });
        collect.add_option("dir", m_operand, "The folder that submit wrote")->required();
        collect.add_option("--out", m_run.out, "The merged run file (DIR/run.jsonl); - is stdout")->option_text("FILE");

        const auto backends = enumNames(Backend{});
        add("worker", "Serve a Lanescope at the other end of ssh", [this] { return workerCommand(m_operand); })
            .add_option("backend", m_operand, inWords(backends))
            ->required()
            ->check(CLI::IsMember(std::vector<std::string>(backends.begin(), backends.end())));
    }

    CLI::App m_app{"Measures this machine's CPU, OpenCL, Vulkan and CUDA devices.", "lanescope-cli"};
    std::map<const CLI::App*, std::function<int()>> m_actions;
    RunArguments m_run;
    BatchRequest m_batch;
    std::string m_operand;
    std::vector<std::string> m_compared;
    std::string m_minutes;
    bool m_json = false;
    bool m_listing = false;
    bool m_noGuards = false;
    bool m_semicolons = false;
    bool m_forget = false;
    bool m_dryRun = false;
};

} // namespace
} // namespace lanescope

int main(int argc, char** argv) {
    try {
        return lanescope::CommandLine().run(argc, argv);
    } catch (const std::exception& error) {
        return lanescope::reportFailure("lanescope-cli", error);
    }
}
