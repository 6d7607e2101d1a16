#include "core/run/listing.h"

#include "core/store/ceiling_cache.h"

#include <future>

namespace lanescope {
namespace {

class Lister {
public:
    Lister(Backend backend, const WorkerPolicy& policy, const std::stop_token& stop)
        : m_backend(backend), m_policy(policy), m_stop(stop) {}

    Inventory list() const {
        std::vector<std::string> files;
        try {
            WorkerLink worker(m_backend, m_policy, m_stop);
            files = worker.driverFiles();
            return listThrough(worker, {});
        } catch (const std::exception& error) {
            const Inventory spared = m_stop.stop_requested() ? Inventory() : listSoundDrivers(files);
            return spared.unavailable.empty() ? Inventory{.unavailable = {{m_backend, textOf(error)}}} : spared;
        }
    }

private:
    static Inventory listThrough(WorkerLink& worker, const Route& route) {
        Inventory inventory = worker.list();
        for (DeviceInfo& device : inventory.devices) {
            device.route = route;
            device.ceilings = loadCeilings(device);
        }
        return inventory;
    }

    Inventory listOnly(const std::vector<std::string>& files) const {
        const Route route{.drivers = files};
        WorkerLink worker(m_backend, m_policy, m_stop, route);
        return listThrough(worker, route);
    }

    /// The loader puts all drivers in one process, so each is tried alone to find the one that took it down.
    Inventory listSoundDrivers(const std::vector<std::string>& files) const {
        std::vector<std::future<Inventory>> trials;
        trials.reserve(files.size());
        for (const std::string& file : files)
            trials.push_back(std::async(std::launch::async, [&] { return listOnly({file}); }));

        Inventory inventory;
        std::vector<std::string> sound;
        for (std::size_t i = 0; i < files.size(); ++i) {
            try {
                trials[i].get();
                sound.push_back(files[i]);
            } catch (const std::exception& error) {
                inventory.unavailable.push_back(
                    {m_backend, Text(LS_TEXT("Core", "The driver %1 is left out. Update or remove it. %2"), files[i],
                                     textOf(error))});
            }
        }
        try {
            if (!sound.empty() && !inventory.unavailable.empty())
                inventory.merge(listOnly(sound));
        } catch (const std::exception& error) {
            inventory.unavailable.push_back({m_backend, textOf(error)});
        }
        return inventory;
    }

    Backend m_backend;
    const WorkerPolicy& m_policy;
    const std::stop_token& m_stop;
};

} // namespace

Inventory listDevices(Backend backend, const WorkerPolicy& policy, const std::stop_token& stop) {
    return Lister(backend, policy, stop).list();
}

Inventory listDevices(const std::vector<Backend>& backends, const std::stop_token& stop) {
    std::vector<std::future<Inventory>> answers;
    answers.reserve(backends.size());
    for (const Backend backend : backends)
        answers.push_back(std::async(std::launch::async, [=] { return listDevices(backend, {}, stop); }));
    Inventory all;
    for (auto& answer : answers)
        all.merge(answer.get());
    return all;
}

} // namespace lanescope
