// A Vulkan layer that makes lavapipe as awkward as a real card. It serves one instance and one device at a time.
//
// - It has no fp64.
// - It has four memory types. Only those that are host-visible can be mapped, and a mapping of the one that is not
//   coherent is a copy that the device never sees.
// - Its timestamps have 36 bits of 52.08 ns, and wrap just after the first of each reading.
// - It has a second family of two queues that only copy, and aborts if they are given anything else, or if a buffer is
// not
//   shared with them. It notes each copy of theirs in the file that COPY_ENGINE_LOG names.
// - It refuses a kernel that shuffles, unless its pipeline requires a size of subgroup. With NO_SUBGROUP_CONTROL it
// lacks
//   the extension for that.
// - With NO_TIMESTAMPS it has none.
// - With LOSE_DEVICE_ONCE naming a file that exists, it removes the file and loses the device at the next submission.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include <vulkan/vk_layer.h>

extern "C" PFN_vkVoidFunction instanceFunction(VkInstance instance, const char* name);
extern "C" PFN_vkVoidFunction deviceFunction(VkDevice device, const char* name);

namespace {

constexpr VkMemoryPropertyFlags local = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
constexpr VkMemoryPropertyFlags visible = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
constexpr VkMemoryPropertyFlags coherent = VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
constexpr VkMemoryPropertyFlags cached = VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
constexpr std::array memoryTypes{visible | cached, local, visible | coherent, visible | coherent | cached};
constexpr float nanosecondsPerTick = 52.08F;
constexpr std::uint32_t validBits = 36;

struct Allocation {
    VkMemoryPropertyFlags flags;
    VkDeviceSize bytes;
    std::vector<char> copy;
};

PFN_vkGetInstanceProcAddr belowInstance;
PFN_vkGetDeviceProcAddr belowDevice;
std::map<std::string_view, PFN_vkVoidFunction> below;
std::map<VkDeviceMemory, Allocation> allocations;
std::set<VkCommandPool> copyingPools;
std::set<VkCommandBuffer> copyingCommands;
std::set<VkShaderModule> shufflingModules;
bool lost = false;

#define BELOW(name) reinterpret_cast<PFN_##name>(below.at(#name))

template <class Link>
Link& linkIn(const void* chain, VkStructureType type) {
    const auto* link = static_cast<const Link*>(chain);
    while (link->sType != type || link->function != VK_LAYER_LINK_INFO)
        link = static_cast<const Link*>(link->pNext);
    return const_cast<Link&>(*link);
}

void features(VkPhysicalDevice device, VkPhysicalDeviceFeatures* offered) {
    BELOW(vkGetPhysicalDeviceFeatures)(device, offered);
    offered->shaderFloat64 = VK_FALSE;
}

void properties(VkPhysicalDevice device, VkPhysicalDeviceProperties* told) {
    BELOW(vkGetPhysicalDeviceProperties)(device, told);
    told->limits.timestampPeriod = nanosecondsPerTick;
}

void families(VkPhysicalDevice device, std::uint32_t* count, VkQueueFamilyProperties* told) {
    BELOW(vkGetPhysicalDeviceQueueFamilyProperties)(device, count, told);
    *count = 2;
    if (told == nullptr)
        return;
    told[0].timestampValidBits = std::getenv("NO_TIMESTAMPS") != nullptr ? 0 : validBits;
    told[1] = {VK_QUEUE_TRANSFER_BIT, 2, told[0].timestampValidBits, {1, 1, 1}};
}

VkResult extensions(VkPhysicalDevice device, const char* layer, std::uint32_t* count, VkExtensionProperties* told) {
    const VkResult result = BELOW(vkEnumerateDeviceExtensionProperties)(device, layer, count, told);
    for (VkExtensionProperties& extension :
         std::span(told, told != nullptr && std::getenv("NO_SUBGROUP_CONTROL") != nullptr ? *count : 0))
        if (std::string_view(extension.extensionName) == VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME)
            extension.extensionName[0] = 'X';
    return result;
}

void require(bool rule) {
    if (!rule)
        std::abort();
}

void queue(VkDevice device, std::uint32_t /*family*/, std::uint32_t /*index*/, VkQueue* told) {
    BELOW(vkGetDeviceQueue)(device, 0, 0, told);
}

VkResult createPool(VkDevice device, const VkCommandPoolCreateInfo* asked, const VkAllocationCallbacks* callbacks,
                    VkCommandPool* made) {
    VkCommandPoolCreateInfo real = *asked;
    real.queueFamilyIndex = 0;
    const VkResult result = BELOW(vkCreateCommandPool)(device, &real, callbacks, made);
    copyingPools.erase(*made);
    if (asked->queueFamilyIndex == 1)
        copyingPools.insert(*made);
    return result;
}

VkResult allocateCommands(VkDevice device, const VkCommandBufferAllocateInfo* asked, VkCommandBuffer* made) {
    const VkResult result = BELOW(vkAllocateCommandBuffers)(device, asked, made);
    copyingCommands.erase(*made);
    if (copyingPools.contains(asked->commandPool))
        copyingCommands.insert(*made);
    return result;
}

VkResult createBuffer(VkDevice device, const VkBufferCreateInfo* asked, const VkAllocationCallbacks* callbacks,
                      VkBuffer* made) {
    require(asked->sharingMode == VK_SHARING_MODE_CONCURRENT && asked->queueFamilyIndexCount == 2);
    return BELOW(vkCreateBuffer)(device, asked, callbacks, made);
}

void dispatch(VkCommandBuffer commands, std::uint32_t x, std::uint32_t y, std::uint32_t z) {
    require(!copyingCommands.contains(commands));
    BELOW(vkCmdDispatch)(commands, x, y, z);
}

void resetQueries(VkCommandBuffer commands, VkQueryPool pool, std::uint32_t first, std::uint32_t count) {
    require(!copyingCommands.contains(commands) && std::getenv("NO_TIMESTAMPS") == nullptr);
    BELOW(vkCmdResetQueryPool)(commands, pool, first, count);
}

void copy(VkCommandBuffer commands, VkBuffer from, VkBuffer to, std::uint32_t count, const VkBufferCopy* regions) {
    if (const char* log = std::getenv("COPY_ENGINE_LOG"); log != nullptr && copyingCommands.contains(commands))
        std::ofstream(log, std::ios::app) << regions->size << '\n';
    BELOW(vkCmdCopyBuffer)(commands, from, to, count, regions);
}

VkResult createModule(VkDevice device, const VkShaderModuleCreateInfo* asked, const VkAllocationCallbacks* callbacks,
                      VkShaderModule* made) {
    constexpr std::array<std::uint32_t, 2> shuffleCapability{0x20011, 65};
    const VkResult result = BELOW(vkCreateShaderModule)(device, asked, callbacks, made);
    shufflingModules.erase(*made);
    if (!std::ranges::search(std::span(asked->pCode, asked->codeSize / 4), shuffleCapability).empty())
        shufflingModules.insert(*made);
    return result;
}

VkResult createPipelines(VkDevice device, VkPipelineCache cache, std::uint32_t count,
                         const VkComputePipelineCreateInfo* asked, const VkAllocationCallbacks* callbacks,
                         VkPipeline* made) {
    const bool pinned = asked->stage.pNext != nullptr &&
                        (asked->stage.flags & VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT) != 0;
    if (shufflingModules.contains(asked->stage.module) && !pinned)
        return VK_ERROR_UNKNOWN;
    return BELOW(vkCreateComputePipelines)(device, cache, count, asked, callbacks, made);
}

void memory(VkPhysicalDevice device, VkPhysicalDeviceMemoryProperties* told) {
    BELOW(vkGetPhysicalDeviceMemoryProperties)(device, told);
    told->memoryTypeCount = memoryTypes.size();
    for (std::size_t i = 0; i < memoryTypes.size(); ++i)
        told->memoryTypes[i] = {memoryTypes[i], 0};
}

void requirements(VkDevice device, VkBuffer buffer, VkMemoryRequirements* told) {
    BELOW(vkGetBufferMemoryRequirements)(device, buffer, told);
    told->memoryTypeBits = (1U << memoryTypes.size()) - 1;
}

VkResult allocate(VkDevice device, const VkMemoryAllocateInfo* asked, const VkAllocationCallbacks* callbacks,
                  VkDeviceMemory* made) {
    VkMemoryAllocateInfo real = *asked;
    real.memoryTypeIndex = 0;
    const VkResult result = BELOW(vkAllocateMemory)(device, &real, callbacks, made);
    allocations[*made] = {memoryTypes.at(asked->memoryTypeIndex), asked->allocationSize};
    return result;
}

VkResult map(VkDevice device, VkDeviceMemory mapped, VkDeviceSize offset, VkDeviceSize bytes, VkMemoryMapFlags flags,
             void** address) {
    Allocation& allocation = allocations.at(mapped);
    if ((allocation.flags & coherent) != 0)
        return BELOW(vkMapMemory)(device, mapped, offset, bytes, flags, address);
    allocation.copy.resize(allocation.bytes);
    *address = allocation.copy.data();
    return (allocation.flags & visible) != 0 ? VK_SUCCESS : VK_ERROR_MEMORY_MAP_FAILED;
}

VkResult timestamps(VkDevice device, VkQueryPool pool, std::uint32_t first, std::uint32_t count, std::size_t bytes,
                    void* data, VkDeviceSize stride, VkQueryResultFlags flags) {
    const VkResult result = BELOW(vkGetQueryPoolResults)(device, pool, first, count, bytes, data, stride, flags);
    const std::span ticks(static_cast<std::uint64_t*>(data), count);
    const std::uint64_t start = ticks.front();
    for (std::uint64_t& tick : ticks)
        tick = (static_cast<std::uint64_t>(static_cast<double>(tick - start) / nanosecondsPerTick) - 1) %
               (std::uint64_t{1} << validBits);
    return result;
}

VkResult submit(VkQueue queue, std::uint32_t count, const VkSubmitInfo* batches, VkFence fence) {
    const char* trigger = std::getenv("LOSE_DEVICE_ONCE");
    lost = lost || (trigger != nullptr && std::remove(trigger) == 0);
    return lost ? VK_ERROR_DEVICE_LOST : BELOW(vkQueueSubmit)(queue, count, batches, fence);
}

using Replacements = std::map<std::string_view, PFN_vkVoidFunction>;
#define REPLACE(name, ours) {#name, reinterpret_cast<PFN_vkVoidFunction>(PFN_##name{ours})}

const Replacements ofDevice{REPLACE(vkGetDeviceProcAddr, deviceFunction),
                            REPLACE(vkGetBufferMemoryRequirements, requirements),
                            REPLACE(vkAllocateMemory, allocate),
                            REPLACE(vkMapMemory, map),
                            REPLACE(vkGetQueryPoolResults, timestamps),
                            REPLACE(vkQueueSubmit, submit),
                            REPLACE(vkGetDeviceQueue, queue),
                            REPLACE(vkCreateCommandPool, createPool),
                            REPLACE(vkAllocateCommandBuffers, allocateCommands),
                            REPLACE(vkCreateBuffer, createBuffer),
                            REPLACE(vkCmdDispatch, dispatch),
                            REPLACE(vkCmdResetQueryPool, resetQueries),
                            REPLACE(vkCmdCopyBuffer, copy),
                            REPLACE(vkCreateShaderModule, createModule),
                            REPLACE(vkCreateComputePipelines, createPipelines)};

VkResult createDevice(VkPhysicalDevice physical, const VkDeviceCreateInfo* asked,
                      const VkAllocationCallbacks* callbacks, VkDevice* made) {
    if (asked->pEnabledFeatures != nullptr && asked->pEnabledFeatures->shaderFloat64 != VK_FALSE)
        return VK_ERROR_FEATURE_NOT_PRESENT;
    auto& link = linkIn<VkLayerDeviceCreateInfo>(asked->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
    belowDevice = std::exchange(link.u.pLayerInfo, link.u.pLayerInfo->pNext)->pfnNextGetDeviceProcAddr;
    VkDeviceCreateInfo real = *asked;
    real.queueCreateInfoCount = 1;
    const VkResult result = BELOW(vkCreateDevice)(physical, &real, callbacks, made);
    for (const auto& [name, ours] : ofDevice)
        below[name] = belowDevice(*made, std::string(name).c_str());
    return result;
}

VkResult createInstance(const VkInstanceCreateInfo* asked, const VkAllocationCallbacks* callbacks, VkInstance* made);

const Replacements ofInstance{REPLACE(vkGetInstanceProcAddr, instanceFunction),
                              REPLACE(vkCreateInstance, createInstance),
                              REPLACE(vkCreateDevice, createDevice),
                              REPLACE(vkGetPhysicalDeviceFeatures, features),
                              REPLACE(vkEnumerateDeviceExtensionProperties, extensions),
                              REPLACE(vkGetPhysicalDeviceProperties, properties),
                              REPLACE(vkGetPhysicalDeviceQueueFamilyProperties, families),
                              REPLACE(vkGetPhysicalDeviceMemoryProperties, memory)};

VkResult createInstance(const VkInstanceCreateInfo* asked, const VkAllocationCallbacks* callbacks, VkInstance* made) {
    auto& link = linkIn<VkLayerInstanceCreateInfo>(asked->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO);
    belowInstance = std::exchange(link.u.pLayerInfo, link.u.pLayerInfo->pNext)->pfnNextGetInstanceProcAddr;
    const VkResult result =
        reinterpret_cast<PFN_vkCreateInstance>(belowInstance(nullptr, "vkCreateInstance"))(asked, callbacks, made);
    for (const auto& [name, ours] : ofInstance)
        below[name] = belowInstance(*made, std::string(name).c_str());
    return result;
}

} // namespace

PFN_vkVoidFunction instanceFunction(VkInstance instance, const char* name) {
    return ofInstance.contains(name) ? ofInstance.at(name) : belowInstance(instance, name);
}

PFN_vkVoidFunction deviceFunction(VkDevice device, const char* name) {
    return ofDevice.contains(name) ? ofDevice.at(name) : belowDevice(device, name);
}
