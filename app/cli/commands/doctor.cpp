#include "core/analysis/doctor.h"
#include "app/cli/command.h"
#include "core/model/table.h"
#include "core/run/device_choice.h"
#include "core/run/listing.h"

namespace lanescope {
namespace {

int doDoctor() {
    const std::vector<Diagnosis> diagnoses = diagnose(listDevices(backendsNamedIn("all")));
    print(describeDiagnoses(diagnoses, [](const Text& line) { return printable(line.english()); }));
    return std::ranges::all_of(diagnoses, [](const Diagnosis& diagnosis) { return diagnosis.remedies.empty(); }) ? 0
                                                                                                                 : 1;
}

} // namespace

Command doctorCommand(CLI::App& app) {
    CLI::App* command = app.add_subcommand("doctor", "Say what each backend lacks, and the command that supplies it");
    return {command, doDoctor};
}

} // namespace lanescope
