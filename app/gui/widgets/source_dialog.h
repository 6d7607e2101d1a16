#pragma once

#include "core/model/workload.h"

class QWidget;

namespace lanescope {

/// The workload's kernel files, each once, in the order of its variants.
std::vector<std::string> kernelFilesOf(const WorkloadSpec& workload);
/// Opens a window that shows them, and leaves the main one usable.
void showKernelSource(QWidget& parent, const WorkloadSpec& workload);

} // namespace lanescope
