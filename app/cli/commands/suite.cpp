#include "app/arguments/suite.h"
#include "app/cli/command.h"
#include "core/model/strings.h"
#include "core/run/device_choice.h"

namespace lanescope {
namespace {

struct SuiteOptions {
    std::string file;
    RunArguments run;
};

int doSuite(const SuiteOptions& options) {
    const std::vector<SuiteRun> runs = readSuite(options.file);
    const Inventory inventory = findDevices("all", options.run.machines);
    chooseDevices(options.run.request.devices, inventory); // a mistake here is none of the suite's
    const Plan plan = makeSuitePlan(runs, options.run.request.devices, inventory);
    if (plan.parts.empty())
        throw Error(Text::verbatim(join(plan.leftOut, "\n", &Text::english)));
    return execute(plan, options.run);
}

} // namespace

Command suiteCommand(CLI::App& app) {
    const auto options = std::make_shared<SuiteOptions>();
    CLI::App* command = app.add_subcommand("suite", "Make several runs in turn, and report them as one");
    command->add_option("file", options->file, "A file with one `run ...` a line, or the built-in suite short or full")
        ->required();
    command->add_option("--device", options->run.request.devices, "For the runs that name none")->option_text("IDS");
    addMachineOptions(*command, options->run.machines);
    addResultOptions(*command, options->run);
    return {command, [options] { return doSuite(*options); }};
}

} // namespace lanescope
