#pragma once

// Finding devices, whatever the drivers do.
#include "core/run/worker_link.h"

namespace lanescope {

/// Asks a worker of its own. A backend that is missing, crashes or hangs is listed as unavailable, with the reason.
/// If only some of its drivers are at fault, those are, and the devices of the rest are listed.
Inventory listDevices(Backend backend, const WorkerPolicy& policy = {}, const std::stop_token& stop = {});

/// The same for several backends at once.
Inventory listDevices(const std::vector<Backend>& backends, const std::stop_token& stop = {});

/// All backends of `[USER@]NAME`, with ids such as `NAME/cuda:0`. Throws an Error if no worker starts there: a
/// NeedsBundle if the bundle would help, unless `deploy` allows copying it.
Inventory listMachine(const std::string& host, bool deploy, const std::stop_token& stop = {});

} // namespace lanescope
