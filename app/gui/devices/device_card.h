#pragma once

#include "core/model/device_info.h"
#include <QFrame>

namespace lanescope {

class DeviceCard : public QFrame {
    Q_OBJECT

public:
    /// It names those of `all` that are the same card under another driver.
    DeviceCard(const DeviceInfo& device, std::span<const DeviceInfo> all);

    /// For a backend that has no device, or has not answered yet.
    DeviceCard(Backend backend, const QString& state, const QString& explanation);
};

} // namespace lanescope
