#pragma once

#include "core/model/result.h"
#include "core/run/plan.h"

#include <list>
#include <map>

namespace lanescope {

struct LaneProgress {
    std::size_t done = 0;
    std::size_t total = 0; ///< shrinks when a quick sweep ends early
    std::optional<Point> running;
};

struct Progress {
    std::map<Backend, LaneProgress> lanes;
    std::optional<Seconds> remaining;
    std::string gauging; ///< the device whose limits are being measured, before any point runs

    std::size_t done() const;
    std::size_t total() const;
};

/// The points of a plan that are still to run, and whose turn it is. It has no threads or clocks of its own.
class Agenda {
public:
    /// `hostMemoryFree` bounds quick sweeps, since every array has a copy on the host.
    Agenda(const Plan& plan, Catalogue catalogue, std::optional<std::uint64_t> hostMemoryFree);

    bool hasWorkFor(Backend backend) const;

    /// The backend's next point, if it may start now. Sizes ascend and devices take turns, so curves grow together.
    std::optional<Point> take(Backend backend);

    /// Ends the backend's running point. Returns whether another backend was running at any time during it.
    bool finish(Backend backend, const Result& result);

    Progress progress() const;

private:
    struct Entry {
        Point point;
        Backend backend;
        bool quick;
    };
    struct Running {
        Entry entry;
        bool overlapped;
    };

    std::list<Entry> m_waiting;
    std::map<Backend, Running> m_running;
    std::map<Backend, LaneProgress> m_lanes;
    bool m_together;
};

} // namespace lanescope
