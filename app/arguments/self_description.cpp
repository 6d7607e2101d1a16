#include "app/arguments/self_description.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "kernels/catalogue.h"
#include <CLI/CLI.hpp>
#include <algorithm>
#include <fmt/format.h>

namespace lanescope {
namespace {

std::string roff(const std::string& text) {
    return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "`", "\\(aq");
}

std::string optionsInRoff(CLI::App& command) {
    std::string text;
    for (const CLI::Option* option : command.get_options())
        if (option != command.get_help_ptr())
            text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(option->get_name()),
                                roff(option->get_option_text()), roff(option->get_description()));
    return text;
}

std::vector<std::string> valuesOf(const CLI::Option& option, const std::vector<std::string>& words) {
    const std::string name = option.get_name();
    if (name == "--device" || name == "--split")
        return split("all gpus " + join(enumNames(Backend{}), " "), " ");
    if (name == "--precision")
        return precisionChoices();
    if (name == "workload" || name == "--workload")
        return split(join(catalogue(), " ", &WorkloadSpec::id), " ");
    for (const std::string& word : words)
        if (const WorkloadSpec* spec = findWorkload(catalogue(), word); spec != nullptr && name == "--variant")
            return split(join(spec->variants, " ", &VariantSpec::name) + " all", " ");
    // A description that is nothing but a list of names gives the choices.
    const std::vector<std::string> listed = split(replaced(option.get_description(), " or ", ","), ",");
    return std::ranges::any_of(listed, [](const std::string& item) { return item.find(' ') != std::string::npos; })
               ? std::vector<std::string>()
               : listed;
}

} // namespace

std::string manualPageOf(CLI::App& app) {
    const std::string& name = app.get_name();
    std::string page =
        fmt::format(".TH {0} 1 \"\" \"Lanescope {1}\" \"User Commands\"\n.SH NAME\n{0} \\- measure and explore GPUs\n"
                    ".SH SYNOPSIS\n.B {0}\n[\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]\n.SH DESCRIPTION\n{2}\n.SH "
                    "OPTIONS\n{3}.SH COMMANDS\n",
                    name, appVersion(), roff(app.get_description()), optionsInRoff(app));
    for (CLI::App* command : app.get_subcommands([](CLI::App*) { return true; }))
        page += fmt::format(".SS {}\n{}.\n{}", command->get_name(), roff(command->get_description()),
                            optionsInRoff(*command));
    return page +
           ".SH EXIT STATUS\n0 on success, 1 if a point went wrong or nothing was measured, 2 for a usage error or a "
           "file "
           "that cannot be used, and 130 after an interrupt.\n"
           ".SH FILES\n.TP\n.I $XDG_DATA_HOME/lanescope/runs/\nEvery run.\n"
           ".TP\n.I $XDG_CACHE_HOME/lanescope/\nEach device's measured limits and tuning.\n"
           ".SH SEE ALSO\n.BR " +
           (name == "lanescope" ? "lanescope\\-cli" : "lanescope") +
           " (1),\nand the manual in\n.IR share/doc/lanescope .\n";
}

std::vector<std::string> completionsOf(CLI::App& app, const std::vector<std::string>& words) {
    const std::string typed = words.empty() ? "" : words.back();
    const std::string before = words.size() > 1 ? words[words.size() - 2] : "";
    const auto commands = app.get_subcommands([](CLI::App*) { return true; });
    CLI::App* command = &app;
    for (std::size_t i = 0; i + 1 < words.size() && command == &app; ++i)
        if (const auto named = std::ranges::find(commands, words[i], &CLI::App::get_name); named != commands.end())
            command = *named;

    std::vector<std::string> choices;
    const CLI::Option* taking = command->get_option_no_throw(before == command->get_name() ? "workload" : before);
    if (typed.starts_with('-'))
        choices =
            split(join(command->get_options(), " ", [](const CLI::Option* option) { return option->get_name(); }), " ");
    else if (taking != nullptr && taking->get_items_expected_max() > 0)
        choices = valuesOf(*taking, words);
    else if (words.size() <= 1)
        choices = split(join(commands, " ", &CLI::App::get_name), " ");
    std::erase_if(choices, [&](const std::string& choice) { return !choice.starts_with(typed); });
    return choices;
}

std::vector<std::string> precisionChoices() {
    std::vector<std::string> choices;
    for (const WorkloadSpec& spec : catalogue())
        for (const Scalar precision : spec.precisions)
            addOnce(choices, std::string(nameOf(precision)));
    choices.emplace_back("all");
    return choices;
}

} // namespace lanescope
