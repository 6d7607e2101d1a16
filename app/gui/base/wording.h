#pragma once

// From core's strings to the window's.

#include "app/gui/base/device_names.h"
#include "core/analysis/health.h"
#include "core/analysis/metrics.h"
#include "core/model/units.h"
#include <QString>
#include <array>

namespace lanescope {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString translated(const Text& text);
QString translated(const std::vector<Text>& sentences);
QString quantity(double value, Unit unit);
/// With the local decimal sign. Unless `digits` are asked for, it has three and no exponent.
QString figure(double value, int digits = 0);

/// "OpenCL software device", "Vulkan GPU" or "CPU".
QString kindOf(const DeviceInfo& device);

/// A workload's translated title, or its id if this version does not know it.
QString workloadTitle(std::string_view id);

QString titleOf(TimeBase base);
QString titleOf(Status status);
QString titleOf(Flag flag);
QString explanationOf(Flag flag);
QString titleOf(Verdict::Code code);
/// The same as a heading.
QString sentenceOf(Verdict::Code code);
QString titleOf(Health::State state);
QString describeCheck(const CheckReport& check);

/// "tuned f32 stride=4"
QString variantOf(const Point& point);
/// "PoCL tuned f32 at 2048"
QString titleOf(const Point& point, const DeviceNames& names);

/// Those that people are shown. The cost of a queued launch only serves verdicts.
inline constexpr std::array shownCeilings{Ceiling::Bandwidth, Ceiling::FlopsF32, Ceiling::FlopsF64,
                                          Ceiling::Upload,    Ceiling::Download, Ceiling::WaitedLaunch};
QString titleOf(Ceiling ceiling);

/// A tooltip that shows `text` as it is, even if it looks like HTML.
QString plainTip(const QString& text);

} // namespace lanescope
