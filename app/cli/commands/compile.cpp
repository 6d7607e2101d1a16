#include "app/cli/command.h"
#include "core/json/codec.h"
#include "core/model/table.h"
#include "core/tasks/compilation.h"
#include "kernels/catalogue.h"
#include <fmt/core.h>

namespace lanescope {
namespace {

std::string figureCell(std::optional<std::uint64_t> value) {
    return value ? std::to_string(*value) : "-";
}

std::string nameOfPoint(const Point& point) {
    return fmt::format("{} {} {}", point.workload, point.variant, nameOf(point.precision));
}

/// Each stretch of instructions begins with the number of the line that it comes from.
std::string listingText(const CompiledKernel& kernel) {
    std::string text = printable(fmt::format("{}: {} in {}, {}", nameOfPoint(kernel.point), kernel.name, kernel.file,
                                             kernel.code.language)) +
                       '\n';
    const bool numbered = std::ranges::any_of(kernel.code.listing, &ListingLine::sourceLine);
    for (int shown = 0; const ListingLine& line : kernel.code.listing) {
        const bool isNew = line.sourceLine > 0 && std::exchange(shown, line.sourceLine) != line.sourceLine;
        text += fmt::format("{:>{}}{}\n", isNew ? std::to_string(line.sourceLine) + "  " : "", numbered ? 7 : 0,
                            printable(line.text));
    }
    return text;
}

std::string compilationReport(std::span<const CompiledKernel> kernels, const DeviceInfo& target) {
    Table table({"variant", "kernel", "status", ">registers", ">spilled bytes", ">shared bytes", "group and macros"});
    std::string below;
    for (const CompiledKernel& kernel : kernels) {
        const MachineCode& code = kernel.code;
        const std::string reason = kernel.refusal ? kernel.refusal->reason.english() : "";
        const bool failed = kernel.status() == Status::Failed;
        table.addRow({nameOfPoint(kernel.point), kernel.name.empty() ? "-" : kernel.name,
                      std::string(nameOf(kernel.status())), figureCell(code.registers), figureCell(code.spillBytes),
                      figureCell(code.localBytes), kernel.refusal && !failed ? reason : kernel.shape});
        if (failed)
            below += fmt::format("\n{}: {}\n", nameOfPoint(kernel.point), join(split(reason, "\n"), "\n", printable));
        if (!code.listing.empty())
            below += '\n' + listingText(kernel);
    }
    return printable(fmt::format("{}: {}, through {}", target.id, target.name, titleOf(target.backend))) + "\n\n" +
           table.text() + below;
}

struct CompileArguments {
    RunRequest request;
    std::string targetName;
    bool listing = false;
    bool json = false;
};

int doCompile(const CompileArguments& options) {
    const bool isAbsent = findGpuTarget(lowered(trimmed(options.targetName))) != nullptr;
    const DeviceInfo target = chooseTarget(options.targetName, isAbsent ? Inventory() : listHere("all"));
    const Compilation made = compileFor(target, pointsToCompile(options.request, catalogue(), target), catalogue(),
                                        {options.request.kernel, options.listing});
    if (options.json || !made.unavailable)
        print(options.json ? kernelsDocument(made.kernels, target.backend) : compilationReport(made.kernels, target));
    if (made.unavailable)
        throw Error(*made.unavailable);
    return made.succeeded() ? 0 : 1;
}

} // namespace

Command compileCommand(CLI::App& app) {
    const auto options = std::make_shared<CompileArguments>();
    CLI::App* command =
        app.add_subcommand("compile", "Show a kernel's registers, spills and machine code, with or without the GPU");
    command->add_option("workload", options->request.workload, "All of them, unless given");
    command
        ->add_option("--target", options->targetName, join(gpuTargets(), ", ", &GpuTarget::name) + ", or a device's id")
        ->required()
        ->option_text("TARGET");
    addSelectionOptions(*command, options->request);
    for (const char* name : {"--device", "--seed", "--limit"})
        command->remove_option(command->get_option(name));
    addKernelOption(*command, options->request);
    command->add_flag("--listing", options->listing, "Print the machine code too");
    command->add_flag("--json", options->json, "Print it as JSON");
    return {command, [options] { return doCompile(*options); }};
}

} // namespace lanescope
