#pragma once

class QMenuBar;
class QWidget;

namespace lanescope {

/// The version, the licence, and those of the libraries.
void showAbout(QWidget& window);

/// It reads the keys of the menus and of the charts from their actions.
void showShortcuts(QWidget& window, const QMenuBar& menus);

} // namespace lanescope
