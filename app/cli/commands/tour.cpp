#include "app/cli/command.h"
#include "kernels/catalogue.h"

namespace lanescope {
namespace {

int doTour(const RunArguments& arguments) {
    const std::string devices = arguments.request.devices.empty() ? "all" : arguments.request.devices;
    return execute(makeTourPlan(tourSweeps(), devices, findDevices(devices, arguments.machines)), arguments);
}

} // namespace

Command tourCommand(CLI::App& app) {
    const auto arguments = std::make_shared<RunArguments>();
    CLI::App* command = app.add_subcommand("tour", "Measure each device's bandwidth, GFLOP/s and transfer rate");
    command->add_option("--device", arguments->request.devices, "Only these devices")->option_text("IDS");
    addMachineOptions(*command, arguments->machines);
    addOutOption(*command, *arguments);
    return {command, [arguments] { return doTour(*arguments); }};
}

} // namespace lanescope
