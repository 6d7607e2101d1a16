#pragma once

#include <QStringList>

namespace lanescope {

/// Those that still exist, from the latest.
QStringList recentFiles();
void noteRecentFile(const std::string& file);
void forgetRecentFiles();

} // namespace lanescope
