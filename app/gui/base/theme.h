#pragma once

#include "core/model/device_info.h"
#include <QColor>
#include <QIcon>
#include <array>

namespace lanescope {

enum class ThemeChoice { System, Light, Dark };

constexpr auto enumNames(ThemeChoice) {
    return names("system", "light", "dark");
}

struct Theme {
    QColor window, surface, well, stripe, border, outline;
    QColor text, muted;
    QColor accent, accentHover, link, tint;
    QColor good, trouble, troubleTint;
    std::array<QColor, 10> devices; ///< told apart with any common colour blindness

    /// The one that applyTheme() last set. Widgets hear of a change as QEvent::StyleChange.
    static const Theme& current();
};

void applyTheme(ThemeChoice choice);

/// While it lives, what is drawn with Theme::current() comes out for white paper. The window does not change.
class LightTheme {
public:
    LightTheme();
    ~LightTheme();
    LightTheme(const LightTheme&) = delete;
    LightTheme& operator=(const LightTheme&) = delete;

private:
    Theme m_before;
};

/// An index into Theme::devices that is the same for a device in every run and on every page. Only in a run from
/// several files, whose names then stand in front of ids, do devices go by their place among `all`.
std::size_t colourIndexOf(const DeviceInfo& device, std::span<const DeviceInfo> all = {});

/// resources/icons/NAME.svg in the theme's colours.
QIcon themedIcon(const QString& name);

/// A dot in a device's colour.
QIcon deviceDot(std::size_t colourIndex);

} // namespace lanescope
