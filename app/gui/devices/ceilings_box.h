#pragma once

#include "core/model/device_info.h"
#include <QWidget>

namespace lanescope {

/// A device's measured limits beside any theoretical ones, how the two compare, and what a GFLOP/s costs.
class CeilingsBox : public QWidget {
    Q_OBJECT

public:
    explicit CeilingsBox(const DeviceInfo& device);

private:
    QLayout* buildPrice(const DeviceInfo& device, double gigaflops);
};

} // namespace lanescope
