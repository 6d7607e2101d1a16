#pragma once

#include <cstdint>
#include <functional>

namespace lanescope {

/// The host's hardware threads, kept by OpenMP between calls. They sleep soon after a call ends.
/// Use it from one thread. A body must not throw.
class ThreadPool {
public:
    ThreadPool();

    /// Puts the pool's threads on their cores, or lets them roam.
    using Placer = std::function<void(const ThreadPool& pool, bool pinned)>;

    unsigned size() const { return m_size; }
    /// How often all of its threads have been set to work.
    std::uint64_t forks() const { return m_forks; }
    void setPlacer(Placer placer) { m_placer = std::move(placer); }
    /// With 0 it has one thread for each hardware thread. Code that starts threads of its own needs the pool unpinned,
    /// because they would inherit the caller's one core.
    void arrange(unsigned threads, bool pinned);

    /// Calls `body(thread)` once on each thread. The caller's thread is number 0.
    void onEachThread(const std::function<void(unsigned)>& body) const;

    /// Gives each thread one contiguous part of [0, count), the same part every time, starting at a multiple of
    /// `granule`. A count of at most one granule stays on the caller's thread.
    void forEachPart(std::uint64_t count, std::uint64_t granule,
                     const std::function<void(std::uint64_t begin, std::uint64_t end)>& body) const;

    /// Hands out tasks in order as threads become free, which suits cores of unequal speed.
    void forEachTask(std::uint64_t count, const std::function<void(std::uint64_t task, unsigned thread)>& body) const;

private:
    unsigned m_size;
    Placer m_placer;
    mutable std::uint64_t m_forks = 0;
};

} // namespace lanescope
