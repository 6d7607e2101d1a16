#include "app/gui/session/device_scanner.h"

#include "core/run/listing.h"
#include "core/run/worker_link.h"
#include <algorithm>

namespace lanescope {

void DeviceScanner::start() {
    for (const Backend backend : allValues<Backend>()) {
        m_pending.insert(backend);
        m_threads.emplace_back([this, backend](const std::stop_token& stop) {
            const auto deliver = [this, backend, found = listDevices(backend, {}, stop)] {
                m_inventory.merge(found);
                m_pending.erase(backend);
                emit changed();
                if (m_pending.empty())
                    emit finished();
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }
    emit changed();
}

void DeviceScanner::setCeilings(const std::string& device, const Ceilings& ceilings) {
    if (const auto found = std::ranges::find(m_inventory.devices, device, &DeviceInfo::id);
        found != m_inventory.devices.end())
        found->ceilings = ceilings;
    emit changed();
}

} // namespace lanescope
