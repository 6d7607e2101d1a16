#pragma once

#include "core/model/device_info.h"

#include <QObject>

#include <set>
#include <thread>

namespace lanescope {

/// Asks every backend for its devices, each on a thread of its own, and collects the answers on the GUI thread.
class DeviceScanner : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void start();
    const Inventory& inventory() const { return m_inventory; }
    const std::set<Backend>& pending() const { return m_pending; }

    void setCeilings(const std::string& device, const Ceilings& ceilings);

signals:
    void changed();
    void finished();

private:
    Inventory m_inventory;
    std::set<Backend> m_pending;
    std::vector<std::jthread> m_threads;
};

} // namespace lanescope
