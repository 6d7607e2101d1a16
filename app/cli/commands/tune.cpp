#include "app/cli/command.h"
#include "core/cache/tuning_cache.h"
#include "kernels/catalogue.h"

namespace lanescope {
namespace {

struct TuneOptions {
    RunArguments arguments;
    bool forget = false;
};

int doTune(const TuneOptions& options) {
    Plan plan = makeTuningPlan(options.arguments.request, catalogue(),
                               findDevices(options.arguments.request.devices, options.arguments.machines));
    if (!options.forget)
        return execute(std::move(plan), options.arguments);
    for (const DeviceInfo& device : plan.devices)
        for (const Sweep& sweep : plan.sweeps)
            for (const Scalar precision : requireWorkload(catalogue(), sweep.workload).precisions)
                if (!saveKnobs(device, {.workload = sweep.workload, .precision = precision}, {}))
                    throw UsageError(Text(LS_TEXT("Core", "The cache folder cannot be written.")));
    return 0;
}

} // namespace

Command tuneCommand(CLI::App& app) {
    const auto options = std::make_shared<TuneOptions>();
    CLI::App* command =
        app.add_subcommand("tune", "Search for the fastest settings of the tuned kernels, and keep them");
    RunRequest& request = options->arguments.request;
    command->add_option("workload", request.workload, "Only this workload");
    command->add_option("--device", request.devices, "Only these devices")->option_text("IDS");
    command->add_option("--precision", request.precisions, "Each workload's first, unless given")->option_text("LIST");
    command->add_option("--size", request.sizes, "Search at this size")->option_text("N");
    command->add_option("--budget", request.budget, "Seconds for each search, before its play-off (20)")
        ->option_text("S");
    command->add_flag("--forget", options->forget, "Drop what was kept, and search for nothing");
    addMachineOptions(*command, options->arguments.machines);
    addOutOption(*command, options->arguments);
    return {command, [options] { return doTune(*options); }};
}

} // namespace lanescope
