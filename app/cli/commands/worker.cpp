#include "app/cli/command.h"
#include "core/platform/command.h"
#include "core/run/worker_link.h"

namespace lanescope {
namespace {

struct WorkerOptions {
    std::string backend;
};

int doWorker(const WorkerOptions& options) {
    replaceProcess(WorkerPolicy::installedWorker(fromName<Backend>(options.backend).value()).front());
}

} // namespace

Command workerCommand(CLI::App& app) {
    const auto options = std::make_shared<WorkerOptions>();
    CLI::App* command = app.add_subcommand("worker", "Serve a Lanescope at the other end of ssh");
    const auto backends = enumNames(Backend{});
    command->add_option("backend", options->backend, inWords(backends))
        ->required()
        ->check(CLI::IsMember(std::vector<std::string>(backends.begin(), backends.end())));
    return {command, [options] { return doWorker(*options); }};
}

} // namespace lanescope
