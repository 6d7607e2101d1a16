#pragma once

#include "core/model/names.h"
#include <QColor>
#include <QIcon>
#include <array>

class QWidget;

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
    double textScale = 1;

    bool isDark() const { return surface.lightness() < 128; }

    /// The one that applyTheme() last set. Widgets hear of a change as QEvent::StyleChange.
    static const Theme& current();
};

void applyTheme(ThemeChoice choice, double textScale = 1);

/// A length that goes with the size of the text.
int scaled(int pixels);
/// A fixed width that follows the size of the text from now on.
void setScaledWidth(QWidget& widget, int pixels);

/// While it lives, what is drawn with Theme::current() comes out for paper or a file. The window does not change.
class ExportTheme {
public:
    explicit ExportTheme(bool dark = false);
    ~ExportTheme();
    ExportTheme(const ExportTheme&) = delete;
    ExportTheme& operator=(const ExportTheme&) = delete;

private:
    Theme m_before;
};

/// resources/icons/NAME.svg in the theme's colours.
QIcon themedIcon(const QString& name);

/// A dot in a device's colour.
QIcon deviceDot(std::size_t colourIndex);

} // namespace lanescope
