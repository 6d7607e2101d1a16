#include "core/run/listing.h"
#include "core/cache/ceiling_cache.h"
#include "core/platform/temporary_file.h"
#include "core/remote/bundle.h"
#include "core/remote/ssh.h"
#include <algorithm>
#include <future>

namespace lanescope {
namespace {

class Lister {
public:
    Lister(Backend backend, const WorkerPolicy& policy, const std::stop_token& stop, std::string host = {})
        : m_backend(backend), m_policy(policy), m_stop(stop), m_host(std::move(host)) {}

    Inventory list() const {
        std::vector<std::string> files;
        bool started = false;
        try {
            WorkerLink worker(m_backend, m_policy, m_stop, {m_host});
            files = worker.driverFiles();
            started = true;
            files.resize(std::min(files.size(), mostDrivers));
            return listThrough(worker);
        } catch (const std::exception& error) {
            const Inventory spared = m_stop.stop_requested() ? Inventory() : listSoundDrivers(files);
            return spared.unavailable.empty() ? Inventory{.unavailable = {{m_backend, textOf(error), m_host, started}}}
                                              : spared;
        }
    }

private:
    static constexpr std::size_t mostDrivers = 32; // each may cost a process

    static Inventory listThrough(WorkerLink& worker) {
        Inventory inventory = worker.list();
        for (DeviceInfo& device : inventory.devices)
            device.ceilings = loadCeilings(device);
        return inventory;
    }

    Inventory listOnly(const std::vector<std::string>& files) const {
        WorkerLink worker(m_backend, m_policy, m_stop, {m_host, files});
        return listThrough(worker);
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
                    {m_backend,
                     Text(LS_TEXT("Core", "The driver %1 is left out. Update or remove it. %2"), files[i],
                          textOf(error)),
                     m_host, true, files[i]});
            }
        }
        try {
            if (!sound.empty() && !inventory.unavailable.empty())
                inventory.merge(listOnly(sound));
        } catch (const std::exception& error) {
            inventory.unavailable.push_back({m_backend, textOf(error), m_host, true});
        }
        return inventory;
    }

    Backend m_backend;
    const WorkerPolicy& m_policy;
    const std::stop_token& m_stop;
    std::string m_host;
};

Inventory listAtOnce(std::span<const Backend> backends, const std::string& host, const std::stop_token& stop) {
    std::vector<std::future<Inventory>> answers;
    answers.reserve(backends.size());
    for (const Backend backend : backends)
        answers.push_back(
            std::async(std::launch::async, [&, backend] { return Lister(backend, {}, stop, host).list(); }));
    Inventory all;
    for (auto& answer : answers)
        all.merge(answer.get());
    return all;
}

} // namespace

Inventory listDevices(Backend backend, const WorkerPolicy& policy, const std::stop_token& stop) {
    return Lister(backend, policy, stop).list();
}

Inventory listDevices(const std::vector<Backend>& backends, const std::stop_token& stop) {
    return listAtOnce(backends, {}, stop);
}

Inventory listMachine(const std::string& host, bool deploy, const std::stop_token& stop) {
    try {
        WorkerLink(Backend::Cpu, {}, stop, {host}).driverFiles();
    } catch (const NeedsBundle&) {
        if (!deploy)
            throw;
        const TemporaryFolder folder;
        writeBundle(folder.path() / bundleName, stop);
        deployBundle(host, folder.path() / bundleName, stop);
    }
    return listAtOnce(allValues<Backend>(), host, stop);
}

} // namespace lanescope
