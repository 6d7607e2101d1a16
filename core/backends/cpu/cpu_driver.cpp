#include "core/backends/driver.h"
#include "core/model/strings.h"
#include "core/platform/host.h"
#include "core/platform/memory.h"
#include <algorithm>
#include <hwloc.h>
#include <hwy/targets.h>

namespace lanescope {
namespace {

/// The part of the machine that this process may run on.
class Topology {
public:
    Topology() {
        if (hwloc_topology_init(&m_topology) != 0)
            throw std::bad_alloc();
        hwloc_topology_set_flags(m_topology,
                                 HWLOC_TOPOLOGY_FLAG_IS_THISSYSTEM | HWLOC_TOPOLOGY_FLAG_RESTRICT_TO_CPUBINDING);
        if (hwloc_topology_load(m_topology) != 0) {
            hwloc_topology_destroy(m_topology);
            throw Error(Text(LS_TEXT("Core", "hwloc cannot read this machine's processors.")));
        }
    }
    ~Topology() { hwloc_topology_destroy(m_topology); }
    Topology(const Topology&) = delete;
    Topology& operator=(const Topology&) = delete;

    unsigned count(hwloc_obj_type_t type) const {
        return static_cast<unsigned>(std::max(0, hwloc_get_nbobjs_by_type(m_topology, type)));
    }

    /// Of all the caches of one level together.
    std::uint64_t cacheBytes(hwloc_obj_type_t level) const {
        std::uint64_t bytes = 0;
        for (unsigned i = 0; i < count(level); ++i)
            bytes += hwloc_get_obj_by_type(m_topology, level, i)->attr->cache.size;
        return bytes;
    }

    /// Spreads the threads over packages and cores before it doubles up on a core, and keeps each where it is put.
    void place(const ThreadPool& pool, bool pinned) const {
        std::vector<hwloc_cpuset_t> places(pool.size());
        hwloc_obj_t root = hwloc_get_root_obj(m_topology);
        hwloc_distrib(m_topology, &root, 1, places.data(), pool.size(), INT_MAX, 0);
        pool.onEachThread([&](unsigned thread) {
            hwloc_set_cpubind(m_topology, pinned ? places[thread] : root->cpuset, HWLOC_CPUBIND_THREAD);
        });
        for (hwloc_cpuset_t place : places)
            hwloc_bitmap_free(place);
    }

private:
    hwloc_topology_t m_topology = nullptr;
};

std::vector<std::string> simdTargets() {
    std::vector<std::string> targets;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
        targets.push_back(replaced(hwy::TargetName(target), "AVX3", "AVX-512"));
    return targets;
}

std::vector<DeviceInfo> listCpu() {
    const Topology topology;
    const HostMemory memory = hostMemory();
    DeviceInfo cpu{.id = deviceId(Backend::Cpu, 0),
                   .name = processorName(),
                   .backend = Backend::Cpu,
                   .kind = DeviceKind::Cpu,
                   .driver = "native, " + simdTargets().front(),
                   .memoryTotal = memory.total,
                   .memoryFree = memory.available,
                   .computeUnits = ThreadPool().size(),
                   .clockMhz = processorClockMhz(),
                   .fp64 = true,
                   .sharesHostMemory = true,
                   .properties = {{"packages", integer(topology.count(HWLOC_OBJ_PACKAGE))},
                                  {"cores", integer(topology.count(HWLOC_OBJ_CORE))},
                                  {"hardware_threads", integer(topology.count(HWLOC_OBJ_PU))},
                                  {"numa_nodes", integer(topology.count(HWLOC_OBJ_NUMANODE))},
                                  {"simd_targets", simdTargets()},
                                  {"extensions", processorFeatures()}}};
    for (const auto& [level, key] : {std::pair(HWLOC_OBJ_L1CACHE, "l1_cache_bytes"),
                                     {HWLOC_OBJ_L2CACHE, "l2_cache_bytes"},
                                     {HWLOC_OBJ_L3CACHE, "l3_cache_bytes"}})
        if (const std::uint64_t bytes = topology.cacheBytes(level); bytes > 0) {
            cpu.properties[key] = integer(bytes);
            cpu.cacheBytes = std::max(bytes, cpu.cacheBytes.value_or(0));
        }
    return {cpu};
}

OpenedDevice openCpu(std::size_t index, ThreadPool& pool) {
    // Made before pinning narrows what this thread sees of the machine.
    pool.setPlacer(std::bind_front(&Topology::place, std::make_shared<Topology>()));
    return {.info = listCpu().at(index)};
}

} // namespace

Driver cpuDriver() {
    return {Backend::Cpu, listCpu, openCpu};
}

} // namespace lanescope
