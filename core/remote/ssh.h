#pragma once

// Lanescope on another machine, reached through the user's own ssh.

#include "core/model/device_info.h"
#include <filesystem>
#include <stop_token>

namespace lanescope {

/// There is no link to the machine.
class Unreachable : public Error {
public:
    using Error::Error;
};

/// The machine answers, and the bundle would supply what it lacks.
class NeedsBundle : public Error {
public:
    using Error::Error;
};

/// Throws a UsageError unless each is `[USER@]NAME`, and no NAME comes twice.
void requireHosts(const std::vector<std::string>& hosts);

/// The NAME of `[USER@]NAME`, with which its devices' ids begin.
std::string machineNameOf(std::string_view host);

/// Starts the worker of the bundle that we copied there, or else of the Lanescope on its PATH.
std::vector<std::string> remoteWorkerCommand(const std::string& host, Backend backend);

/// Throws what an ssh command's end means, if it means more than that the program died.
void explainRemoteExit(const std::string& host, std::optional<int> status, const std::string& lastWords);

/// Unpacks the bundle into the machine's cache folder, and leaves it there only if it runs.
void deployBundle(const std::string& host, const std::filesystem::path& bundle, const std::stop_token& stop);

} // namespace lanescope
