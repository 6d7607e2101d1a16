#include "app/gui/session/device_scanner.h"
#include "core/remote/ssh.h"
#include "core/run/listing.h"
#include <QSettings>
#include <algorithm>

namespace lanescope {
namespace {

QStringList savedHosts() {
    return QSettings().value("machines").toStringList();
}

void saveHost(const std::string& host, bool kept) {
    QStringList hosts = savedHosts();
    hosts.removeAll(QString::fromStdString(host));
    if (kept)
        hosts << QString::fromStdString(host);
    QSettings().setValue("machines", hosts);
}

} // namespace

void DeviceScanner::start() {
    for (const Backend backend : allValues<Backend>()) {
        m_pending.insert(backend);
        m_threads.emplace_back([this, backend](const std::stop_token& stop) {
            const auto deliver = [this, backend, found = listDevices(backend, {}, stop)] {
                m_inventory.merge(found);
                m_pending.erase(backend);
                announce();
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }
    for (const QString& host : savedHosts())
        ask(host.toStdString(), false);
    emit changed();
}

void DeviceScanner::connectTo(const std::string& host, bool deploy) {
    std::vector hosts{host};
    for (const auto& known : m_machines)
        addOnce(hosts, known.first);
    requireHosts(hosts);
    saveHost(host, true);
    ask(host, deploy);
}

void DeviceScanner::await(const std::string& host, bool deploy) {
    std::erase_if(m_machines, [&](const auto& known) { return machineNameOf(known.first) == machineNameOf(host); });
    ask(host, deploy);
    m_machines[host].awaited = true;
}

void DeviceScanner::forget(const std::string& host) {
    saveHost(host, false);
    m_machines.erase(host);
    dropDevicesOf(host);
    announce();
}

void DeviceScanner::ask(const std::string& host, bool deploy) {
    RemoteMachine& machine = m_machines[host];
    machine.state = deploy ? RemoteMachine::Copying : RemoteMachine::Connecting;
    machine.thread = std::jthread([this, host, deploy](const std::stop_token& stop) {
        Inventory found;
        Text trouble;
        RemoteMachine::State state = RemoteMachine::Ready;
        try {
            found = listMachine(host, deploy, stop);
        } catch (const std::exception& error) {
            trouble = textOf(error);
            state = dynamic_cast<const NeedsBundle*>(&error) != nullptr ? RemoteMachine::LacksBundle
                                                                        : RemoteMachine::Failed;
        }
        const auto deliver = [=, this] {
            if (stop.stop_requested()) // it has been forgotten, or asked again
                return;
            m_machines[host].state = state;
            m_machines[host].trouble = trouble;
            dropDevicesOf(host);
            m_inventory.merge(found);
            announce();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
    emit changed();
}

void DeviceScanner::dropDevicesOf(const std::string& host) {
    std::erase_if(m_inventory.devices, [&](const DeviceInfo& device) { return device.route.host == host; });
    std::erase_if(m_inventory.unavailable, [&](const Unavailable& missing) { return missing.host == host; });
}

void DeviceScanner::announce() {
    emit changed();
    if (m_pending.empty() && std::ranges::none_of(m_machines, [](const auto& known) {
            return known.second.awaited && known.second.isBusy();
        }))
        emit finished();
}

void DeviceScanner::setCeilings(const std::string& device, const Ceilings& ceilings) {
    if (const auto found = std::ranges::find(m_inventory.devices, device, &DeviceInfo::id);
        found != m_inventory.devices.end())
        found->ceilings = ceilings;
    emit changed();
}

} // namespace lanescope
