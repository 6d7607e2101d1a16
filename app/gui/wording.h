#pragma once

// From core's strings to the window's.

#include "core/analysis/metrics.h"
#include "core/model/units.h"

#include <QString>

namespace lanescope {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString translated(const Text& text);
QString quantity(double value, Unit unit);

/// "OpenCL software device", "Vulkan GPU" or "CPU".
QString kindOf(const DeviceInfo& device);

/// The device's name, or for a software device the driver's, which says more: "PoCL", "llvmpipe".
QString shortNameOf(const DeviceInfo& device);

QString titleOf(TimeBase base);
QString titleOf(Status status);
QString titleOf(Flag flag);
QString explanationOf(Flag flag);

/// A tooltip that shows `text` as it is, even if it looks like HTML.
QString plainTip(const QString& text);

} // namespace lanescope
