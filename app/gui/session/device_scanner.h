#pragma once

#include "core/model/device_info.h"
#include <QObject>
#include <map>
#include <set>
#include <thread>

namespace lanescope {

struct RemoteMachine {
    enum State { Connecting, Copying, Ready, LacksBundle, Failed };

    State state = Connecting;
    Text trouble;
    bool awaited = false; ///< finished() waits for it
    std::jthread thread;

    bool isBusy() const { return state == Connecting || state == Copying; }
};

/// Asks every backend and every other machine for its devices, each on a thread of its own, and collects the answers on
/// the GUI thread.
class DeviceScanner : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// With the machines that were added last time, which nothing waits for.
    void start();

    /// Adds `[USER@]NAME`, or asks it again. `deploy` allows copying the bundle there. Throws a UsageError for a bad
    /// name.
    void connectTo(const std::string& host, bool deploy);

    /// The same for this window alone, which then waits for it.
    void await(const std::string& host, bool deploy);
    void forget(const std::string& host);

    const Inventory& inventory() const { return m_inventory; }
    /// Of this machine.
    const std::set<Backend>& pending() const { return m_pending; }
    const std::map<std::string, RemoteMachine>& machines() const { return m_machines; }
    void setCeilings(const std::string& device, const Ceilings& ceilings);

signals:
    void changed();
    void finished();

private:
    void ask(const std::string& host, bool deploy);
    void dropDevicesOf(const std::string& host);
    void announce();

    Inventory m_inventory;
    std::set<Backend> m_pending;
    std::map<std::string, RemoteMachine> m_machines;
    std::vector<std::jthread> m_threads;
};

} // namespace lanescope
