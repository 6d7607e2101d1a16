#include "app/cli/command.h"
#include "core/analysis/run_digest.h"
#include "core/json/codec.h"
#include "core/model/table.h"
#include <fmt/core.h>

namespace lanescope {
namespace {

std::string devicesReport(const Inventory& inventory) {
    Table table({"id", "name", "kind", ">memory", ">free", ">units", ">MHz", "fp64", "driver"});
    const auto count = [](std::optional<std::uint64_t> value) { return value ? std::to_string(*value) : "-"; };
    for (const DeviceInfo& device : inventory.devices)
        table.addRow({device.id, device.name, std::string(nameOf(device.kind)), cell(device.memoryTotal, Unit::Bytes),
                      cell(device.memoryFree, Unit::Bytes), count(device.computeUnits), count(device.clockMhz),
                      device.fp64 ? "yes" : "no", device.driver});
    return table.text() + limitsTable(inventory.devices) +
           join(inventory.unavailable, "", [](const Unavailable& missing) {
               return fmt::format("\n{} is unavailable{}. {}\n", titleOf(missing.backend),
                                  missing.host.empty() ? "" : " on " + missing.host,
                                  printable(missing.reason.english()));
           });
}

struct DevicesOptions {
    Machines machines;
    bool json = false;
};

int doDevices(const DevicesOptions& options) {
    const Inventory inventory = findDevices("all", options.machines);
    print(options.json ? devicesDocument(inventory) : devicesReport(inventory));
    return 0;
}

} // namespace

Command devicesCommand(CLI::App& app) {
    const auto options = std::make_shared<DevicesOptions>();
    CLI::App* command = app.add_subcommand("devices", "List the devices, and why a backend has none");
    addMachineOptions(*command, options->machines);
    command->add_flag("--json", options->json, "Print everything, as JSON");
    return {command, [options] { return doDevices(*options); }};
}

} // namespace lanescope
