#include "app/cli/command.h"
#include "core/json/codec.h"
#include "core/model/sizes.h"
#include "kernels/catalogue.h"
#include <fmt/core.h>

namespace lanescope {
namespace {

std::string workloadsReport(Catalogue catalogue) {
    return join(catalogue, "\n", [](const WorkloadSpec& spec) {
        std::string text = fmt::format("{} ({})\n  {}\n  {}\n", spec.id, join(spec.precisions, ", ", nameOf<Scalar>),
                                       spec.purpose.english(), spec.focus.question.english());
        for (const VariantSpec& variant : spec.variants)
            text += fmt::format("  --variant {:<18} {}\n", variant.name, variant.purpose.english());
        for (const ParamSpec& param : spec.params)
            text += fmt::format("  --set {:<22} {}\n", fmt::format("{}={}", param.name, param.spelledDefaults()),
                                param.purpose.english());
        if (!spec.classicSizes.empty())
            text += fmt::format("  {:<28} {}\n", "--size classic", join(spec.classicSizes, ", ", formatSize));
        if (spec.checkSize > 0)
            text += fmt::format("  {:<28} {}\n", "--kernel FILE", "Runs your own kernel, as the variant custom.");
        return spec.split ? text + fmt::format("  {:<28} {}\n", "--split IDS", "Divides it over several devices.")
                          : text;
    });
}

struct WorkloadsOptions {
    bool json = false;
};

int doWorkloads(const WorkloadsOptions& options) {
    print(options.json ? workloadsDocument(catalogue()) : workloadsReport(catalogue()));
    return 0;
}

} // namespace

Command workloadsCommand(CLI::App& app) {
    const auto options = std::make_shared<WorkloadsOptions>();
    CLI::App* command = app.add_subcommand("workloads", "List the workloads with their variants and params");
    command->add_flag("--json", options->json, "Print everything, as JSON");
    return {command, [options] { return doWorkloads(*options); }};
}

} // namespace lanescope
