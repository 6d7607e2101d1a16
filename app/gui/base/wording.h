#pragma once

// From core's strings to the window's.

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

/// The device's name, or for a software device the driver's, which says more: "PoCL", "llvmpipe".
QString shortNameOf(const DeviceInfo& device);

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
/// "cuda:0 tuned f32 at 2048"
QString titleOf(const Point& point);

/// Those that people are shown. The cost of a queued launch only serves verdicts.
inline constexpr std::array shownCeilings{Ceiling::Bandwidth, Ceiling::FlopsF32, Ceiling::FlopsF64,
                                          Ceiling::Upload,    Ceiling::Download, Ceiling::WaitedLaunch};
QString titleOf(Ceiling ceiling);

/// A tooltip that shows `text` as it is, even if it looks like HTML.
QString plainTip(const QString& text);

} // namespace lanescope
