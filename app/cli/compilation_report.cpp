#include "app/cli/reports.h"

#include "core/model/strings.h"
#include "core/model/table.h"

#include <fmt/core.h>
#include <utility>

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

} // namespace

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

} // namespace lanescope
