#pragma once

#include <QString>

namespace lanescope {

/// To be called before any setting is read. It sets a damaged file aside, and returns what the user should be told.
QString checkSettingsFile();

} // namespace lanescope
