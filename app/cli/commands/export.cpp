#include "app/cli/command.h"
#include "core/platform/files.h"
#include "core/store/csv.h"

namespace lanescope {
namespace {

struct ExportOptions {
    std::string runFile;
    std::string csv;
    std::string baseline;
    bool semicolons = false;
};

int doExport(const ExportOptions& options) {
    const Run run = openRun(options.runFile);
    writeOutput(options.csv, resultsCsv(run, options.semicolons ? CsvStyle::Semicolon : CsvStyle::Comma,
                                        parseBaseline(options.baseline, run)));
    return 0;
}

} // namespace

Command exportCommand(CLI::App& app) {
    const auto options = std::make_shared<ExportOptions>();
    CLI::App* command = app.add_subcommand("export", "Write a run file as CSV");
    command->add_option("run", options->runFile, "A run file")->required();
    command->add_option("--csv", options->csv, "Where to write it; - is stdout")->required()->option_text("FILE");
    command->add_option("--baseline", options->baseline, "What speed-ups are taken against")
        ->option_text("DEVICE[/VARIANT]");
    command->add_flag("--semicolons", options->semicolons, "Semicolons between cells, and decimal commas");
    return {command, [options] { return doExport(*options); }};
}

} // namespace lanescope
