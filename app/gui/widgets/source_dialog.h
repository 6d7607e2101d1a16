#pragma once

#include "core/model/workload.h"

class QWidget;

namespace lanescope {

class DeviceScanner;
class RunSession;

/// The workload's kernel files, each once, in the order of its variants.
std::vector<std::string> kernelFilesOf(const WorkloadSpec& workload);
/// Opens a window that shows them beside their machine code, and leaves the main one usable.
void showKernelSource(QWidget& parent, const WorkloadSpec& workload, const DeviceScanner& scanner,
                      const RunSession& session);

} // namespace lanescope
