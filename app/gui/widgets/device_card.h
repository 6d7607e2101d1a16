#pragma once

#include "core/model/device_info.h"

#include <QFrame>

namespace lanescope {

class DeviceCard : public QFrame {
    Q_OBJECT

public:
    explicit DeviceCard(const DeviceInfo& device);

    /// For a backend that has no device, or has not answered yet.
    DeviceCard(Backend backend, const QString& state, const QString& explanation);
};

} // namespace lanescope
