#include "app/cli/command.h"
#include "kernels/catalogue.h"

namespace lanescope {
namespace {

struct SelftestOptions {
    RunArguments arguments;
    bool noGuards = false;
};

int doSelftest(const SelftestOptions& options) {
    Plan plan = makeSelftestPlan(options.arguments.request, catalogue(),
                                 findDevices(options.arguments.request.devices, options.arguments.machines));
    plan.method.guards = !options.noGuards;
    return execute(std::move(plan), options.arguments);
}

} // namespace

Command selftestCommand(CLI::App& app) {
    const auto options = std::make_shared<SelftestOptions>();
    CLI::App* command = app.add_subcommand("selftest", "Check every workload and variant at awkward sizes");
    command->add_option("--workload", options->arguments.request.workload, "Only this workload")->option_text("ID");
    addSelectionOptions(*command, options->arguments.request);
    command->add_flag("--no-guards", options->noGuards,
                      "Allocate exact sizes, for a checker that watches bounds itself");
    addMachineOptions(*command, options->arguments.machines);
    addOutOption(*command, options->arguments);
    return {command, [options] { return doSelftest(*options); }};
}

} // namespace lanescope
