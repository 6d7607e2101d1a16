#include "app/gui/devices/property_titles.h"
#include "app/gui/base/wording.h"
#include <QCoreApplication>
#include <map>

namespace lanescope {

QString propertyTitle(std::string_view key) {
    static const std::map<std::string_view, const char*> titles{
        {"address_bits", QT_TRANSLATE_NOOP("Property", "Address bits")},
        {"api_version", QT_TRANSLATE_NOOP("Property", "API version")},
        {"cache_line_bytes", QT_TRANSLATE_NOOP("Property", "Cache line")},
        {"compiler", QT_TRANSLATE_NOOP("Property", "Compiler")},
        {"compute_capability", QT_TRANSLATE_NOOP("Property", "Compute capability")},
        {"compute_mode", QT_TRANSLATE_NOOP("Property", "Compute mode")},
        {"concurrent_kernels", QT_TRANSLATE_NOOP("Property", "Concurrent kernels")},
        {"constant_memory_bytes", QT_TRANSLATE_NOOP("Property", "Constant memory")},
        {"copy_engines", QT_TRANSLATE_NOOP("Property", "Copy engines")},
        {"cores", QT_TRANSLATE_NOOP("Property", "Cores")},
        {"default_power_limit_watts", QT_TRANSLATE_NOOP("Property", "Default power limit, W")},
        {"device_type", QT_TRANSLATE_NOOP("Property", "Device type")},
        {"ecc", QT_TRANSLATE_NOOP("Property", "Error correction (ECC)")},
        {"extensions", QT_TRANSLATE_NOOP("Property", "Extensions")},
        {"fp32_to_fp64_ratio", QT_TRANSLATE_NOOP("Property", "Ratio of f32 to f64")},
        {"hardware_threads", QT_TRANSLATE_NOOP("Property", "Hardware threads")},
        {"int64", QT_TRANSLATE_NOOP("Property", "64-bit integers")},
        {"l1_cache_bytes", QT_TRANSLATE_NOOP("Property", "L1 cache")},
        {"l2_cache_bytes", QT_TRANSLATE_NOOP("Property", "L2 cache")},
        {"l3_cache_bytes", QT_TRANSLATE_NOOP("Property", "L3 cache")},
        {"language_version", QT_TRANSLATE_NOOP("Property", "Language version")},
        {"local_memory_bytes", QT_TRANSLATE_NOOP("Property", "Local memory")},
        {"local_memory_dedicated", QT_TRANSLATE_NOOP("Property", "Dedicated local memory")},
        {"local_memory_opt_in_bytes", QT_TRANSLATE_NOOP("Property", "Local memory on request")},
        {"local_memory_per_unit_bytes", QT_TRANSLATE_NOOP("Property", "Local memory per unit")},
        {"managed_memory", QT_TRANSLATE_NOOP("Property", "Managed memory")},
        {"max_allocation_bytes", QT_TRANSLATE_NOOP("Property", "Largest allocation")},
        {"max_buffer_bytes", QT_TRANSLATE_NOOP("Property", "Largest buffer")},
        {"max_grid_extent", QT_TRANSLATE_NOOP("Property", "Largest grid")},
        {"max_group_extent", QT_TRANSLATE_NOOP("Property", "Largest group")},
        {"max_group_threads", QT_TRANSLATE_NOOP("Property", "Threads per group")},
        {"max_threads_per_unit", QT_TRANSLATE_NOOP("Property", "Threads per unit")},
        {"memory_bus_bits", QT_TRANSLATE_NOOP("Property", "Memory bus, bits")},
        {"memory_clock_khz", QT_TRANSLATE_NOOP("Property", "Memory clock, kHz")},
        {"native_float_vector_width", QT_TRANSLATE_NOOP("Property", "Floats in a vector")},
        {"numa_nodes", QT_TRANSLATE_NOOP("Property", "NUMA nodes")},
        {"packages", QT_TRANSLATE_NOOP("Property", "Processor packages")},
        {"pcie_lanes", QT_TRANSLATE_NOOP("Property", "PCIe lanes")},
        {"pcie_max_gigatransfers", QT_TRANSLATE_NOOP("Property", "Top PCIe speed, GT/s")},
        {"pcie_max_lanes", QT_TRANSLATE_NOOP("Property", "Most PCIe lanes")},
        {"platform", QT_TRANSLATE_NOOP("Property", "Platform")},
        {"power_limit_watts", QT_TRANSLATE_NOOP("Property", "Power limit, W")},
        {"registers_per_group", QT_TRANSLATE_NOOP("Property", "Registers per group")},
        {"registers_per_unit", QT_TRANSLATE_NOOP("Property", "Registers per unit")},
        {"shader_clock", QT_TRANSLATE_NOOP("Property", "Shader clock")},
        {"simd_targets", QT_TRANSLATE_NOOP("Property", "Instruction sets")},
        {"subgroup_operations", QT_TRANSLATE_NOOP("Property", "Subgroup operations")},
        {"subgroup_size", QT_TRANSLATE_NOOP("Property", "Subgroup size")},
        {"timer_resolution_ns", QT_TRANSLATE_NOOP("Property", "Timer resolution, ns")},
        {"vendor", QT_TRANSLATE_NOOP("Property", "Vendor")},
        {"vendor_id", QT_TRANSLATE_NOOP("Property", "Vendor ID")},
        {"watchdog", QT_TRANSLATE_NOOP("Property", "Watchdog")},
    };
    return titles.contains(key) ? QCoreApplication::translate("Property", titles.at(key)) : qs(key);
}

} // namespace lanescope
