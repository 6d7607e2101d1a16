#pragma once

#include "core/analysis/metrics.h"
#include <QStringList>
#include <map>

namespace lanescope {

/// The names and colours by which people know a run's devices. Ids are for tooltips, files and the CLI.
class DeviceNames {
public:
    explicit DeviceNames(std::span<const DeviceInfo> devices);

    /// "RTX 4070 · Vulkan", "PoCL" or "CPU". In an overlay its run follows, as in "PoCL (29 Dec 11:45)".
    QString operator()(const std::string& id) const;
    /// The same without the run.
    QString hardware(const std::string& id) const { return entryOf(id).hardware; }
    /// An index into Theme::devices. It is the same on every page and in every run, unless another device has taken it.
    std::size_t colour(const std::string& id) const { return entryOf(id).colour; }

    /// The runs of an overlay, or the machines of one run.
    const QStringList& runs() const { return m_runs; }
    std::size_t runIndex(const std::string& id) const { return entryOf(id).run; }

    /// For core's sentences.
    DeviceNamer namer() const;

private:
    struct Entry {
        QString hardware;
        std::size_t colour = 0;
        std::size_t run = 0;
    };

    Entry entryOf(const std::string& id) const;
    void nameRuns(std::span<const DeviceInfo> devices);

    std::map<std::string, Entry> m_entries;
    QStringList m_runs;
};

/// Of a device that stands alone.
QString familiarName(const DeviceInfo& device);
/// The same, where it could be taken for a GPU: "PoCL (software)".
QString standInName(const DeviceInfo& device);

/// A run that has no name goes by its local date and time. `started` is in ISO 8601.
QString dateName(const std::string& started);

} // namespace lanescope
