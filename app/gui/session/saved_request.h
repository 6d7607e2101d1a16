#pragma once

#include "core/run/planning.h"
#include <QString>

namespace lanescope {

/// In the user's settings, under `group`. What is loaded is as the user typed it, and may no longer be valid.
void saveRequest(const QString& group, const RunRequest& request);
RunRequest loadRequest(const QString& group);

} // namespace lanescope
