#pragma once

#include "core/model/plan.h"
#include "core/model/result.h"
#include <list>
#include <map>
#include <set>

namespace lanescope {

/// A backend of one machine.
struct BackendId {
    Backend backend;
    std::string host; ///< as in Route

    auto operator<=>(const BackendId&) const = default;
};

struct BackendProgress {
    std::size_t done = 0;
    std::size_t total = 0; ///< shrinks when a quick sweep ends early
    std::optional<Point> running;
};

struct Progress {
    std::map<Backend, BackendProgress> backends; ///< over all machines
    std::optional<Seconds> remaining;
    std::string measuringLimitsOf; ///< the device whose limits are being measured, before any point runs
    std::size_t part = 0;          ///< of a suite, counted from 1
    std::size_t parts = 0;

    std::size_t done() const;
    std::size_t total() const;
};

/// The points of a plan that are still to run, and whose turn it is. It has no threads or clocks of its own.
class PointQueue {
public:
    /// `hostMemoryFree` bounds quick sweeps, since every array has a copy on the host.
    PointQueue(const Plan& plan, Catalogue catalogue, std::optional<std::uint64_t> hostMemoryFree);

    /// Those that have points waiting.
    std::set<BackendId> backends() const;
    bool hasWorkFor(const BackendId& backend) const;

    /// The backend's next point, if it may start now. Sizes ascend and a machine's devices take turns, so curves grow
    /// together. Different machines do not wait for each other.
    std::optional<Point> take(const BackendId& backend);

    /// Ends the backend's running point. Returns whether another ran on the same machine at any time during it.
    bool finish(const BackendId& backend, const Result& result);

    Progress progress() const;

private:
    struct Entry {
        Point point;
        BackendId backend;
        std::set<std::string> hosts; ///< several, for a split
        bool quick;

        bool meets(const Entry& other) const;
    };
    struct Running {
        Entry entry;
        bool overlapped;
    };

    std::list<Entry> m_waiting;
    std::map<BackendId, Running> m_running;
    std::map<Backend, BackendProgress> m_backends;
    bool m_together;
};

} // namespace lanescope
