#include "core/backends/vulkan/vulkan.h"

#include "core/backends/drivers.h"
#include "core/backends/vulkan/memory_types.h"
#include "core/backends/vulkan/spirv.h"
#include "core/model/result.h"
#include <algorithm>
#include <utility>

namespace lanescope {
namespace vulkan {
namespace {

std::vector<MemoryType> memoryTypesOf(vk::PhysicalDevice device) {
    using enum vk::MemoryPropertyFlagBits;
    const vk::PhysicalDeviceMemoryProperties memory = device.getMemoryProperties();
    std::vector<MemoryType> types;
    for (const vk::MemoryType& type : std::span(memory.memoryTypes).first(memory.memoryTypeCount)) {
        const auto has = [&](vk::MemoryPropertyFlagBits bit) { return static_cast<bool>(type.propertyFlags & bit); };
        const bool needsFeature = has(eProtected) || has(eDeviceCoherentAMD);
        types.push_back(needsFeature ? MemoryType{}
                                     : MemoryType{has(eDeviceLocal), has(eHostVisible), has(eHostCoherent),
                                                  has(eHostCached), memory.memoryHeaps[type.heapIndex].size});
    }
    return types;
}

vk::UniqueDevice createDevice(vk::PhysicalDevice physical, std::uint32_t family) {
    const vk::PhysicalDeviceFeatures offered = physical.getFeatures();
    vk::PhysicalDeviceFeatures features;
    features.shaderFloat64 = offered.shaderFloat64;
    features.shaderInt64 = offered.shaderInt64;
    std::vector<const char*> extensions;
    for (const char* name :
         {"VK_KHR_portability_subset", VK_KHR_SHADER_CLOCK_EXTENSION_NAME, VK_KHR_SHADER_ATOMIC_INT64_EXTENSION_NAME})
        if (hasExtension(physical, name))
            extensions.push_back(name);
    vk::PhysicalDeviceShaderClockFeaturesKHR clock(VK_FALSE, VK_TRUE);
    vk::PhysicalDeviceShaderAtomicInt64Features atomics(VK_TRUE, VK_FALSE);
    void* chain = hasDeviceClock(physical) ? &clock : nullptr;
    if (hasWideAtomics(physical))
        atomics.pNext = std::exchange(chain, &atomics);
    const float priority = 1;
    const vk::DeviceQueueCreateInfo queue({}, family, 1, &priority);
    return physical.createDeviceUnique({{}, queue, {}, extensions, &features, chain});
}

class VulkanDevice final : public Device {
public:
    VulkanDevice(std::unique_ptr<Context> context, std::size_t index)
        : Device(describe(context->physical, index), limitsOf(context->physical)), m_context(std::move(context)) {}
    ~VulkanDevice() override { releaseKernels(); }

    std::optional<std::uint64_t> memoryFree() override {
        return guarded([&] { return memoryFreeOn(m_context->physical); });
    }

    std::unique_ptr<Buffer> makeBuffer(std::uint64_t bytes, Placement placement) override {
        if (bytes > limits().bufferBytes)
            refuseAllocation(bytes);
        return guarded([&] { return std::make_unique<VulkanBuffer>(*m_context, bytes, placement); });
    }

    std::unique_ptr<Queue> makeQueue() override {
        return guarded([&] { return vulkan::makeQueue(*m_context, limits().grid); });
    }

private:
    std::unique_ptr<Kernel> build(const KernelSource& source) override {
        const Translation translation = toGlsl(source, info().fp64);
        if (translation.localBytes > limits().localBytes)
            return nullptr; // the driver may assume that it is never asked
        return guarded([&] { return std::make_unique<VulkanKernel>(*m_context, source, translation); });
    }

    std::unique_ptr<Context> m_context;
};

std::string compileOnly(const KernelSource& source) {
    compileGlsl(toGlsl(source).code, source.file);
    return {};
}

std::vector<DeviceInfo> list() {
    return guarded([] {
        const Instance instance;
        std::vector<DeviceInfo> all;
        for (const vk::PhysicalDevice device : instance.devices())
            all.push_back(describe(device, all.size()));
        return all;
    });
}

OpenedDevice open(std::size_t index, ThreadPool& /*pool*/) {
    return guarded([&] {
        auto context = std::make_unique<Context>();
        const vk::PhysicalDevice physical = context->physical = context->instance.devices().at(index);
        const std::uint32_t family = context->family = computeFamily(physical).value_or(0);
        context->device = createDevice(physical, family);
        context->queue = context->device->getQueue(family, 0);
        context->timestamps = {physical.getQueueFamilyProperties()[family].timestampValidBits,
                               physical.getProperties().limits.timestampPeriod};
        return OpenedDevice::of(std::make_unique<VulkanDevice>(std::move(context), index));
    });
}

} // namespace

void rethrow(const vk::SystemError& error) {
    if (error.code() == vk::Result::eErrorOutOfDeviceMemory || error.code() == vk::Result::eErrorOutOfHostMemory)
        throw Refusal(Status::TooLarge, Text(LS_TEXT("Core", "The driver ran out of memory in %1."), error.what()));
    if (error.code() == vk::Result::eErrorDeviceLost)
        throw Error(
            Text(LS_TEXT("Core", "The device was lost, as happens when a kernel outlasts the driver's watchdog. Try a "
                                 "smaller size.")));
    throw Error(Text(LS_TEXT("Core", "Vulkan reports an error in %1."), error.what()));
}

VulkanBuffer::VulkanBuffer(const Context& context, std::uint64_t bytes, Placement placement) : Buffer(bytes) {
    using enum vk::BufferUsageFlagBits;
    const vk::Device device = *context.device;
    m_buffer = device.createBufferUnique({{}, bytes, eStorageBuffer | eTransferSrc | eTransferDst});
    const vk::MemoryRequirements needs = device.getBufferMemoryRequirements(*m_buffer);
    const auto type = chooseMemoryType(memoryTypesOf(context.physical), needs.memoryTypeBits, placement);
    if (!type)
        refuseAllocation(bytes);
    m_memory = device.allocateMemoryUnique({needs.size, *type});
    device.bindBufferMemory(*m_buffer, *m_memory, 0);
    if (placement != Placement::Device)
        m_mapped = {static_cast<std::byte*>(device.mapMemory(*m_memory, 0, VK_WHOLE_SIZE)), bytes};
}

VulkanKernel::VulkanKernel(const Context& context, const KernelSource& source, const Translation& translation)
    : Kernel(source.group, {.groupThreads = source.group.threads(), .localBytes = translation.localBytes}),
      m_parameterBytes(translation.parameterBytes),
      m_printFormats(translation.printFormats),
      m_takesGrid(source.language() != Language::Glsl) {
    constexpr auto compute = vk::ShaderStageFlagBits::eCompute;
    const vk::Device device = *context.device;
    const auto buffers = std::ranges::count(m_parameterBytes, 0U) + (m_printFormats.empty() ? 0 : 1);
    std::vector<vk::DescriptorSetLayoutBinding> bindings(static_cast<std::size_t>(buffers));
    for (std::uint32_t binding = 0; binding < buffers; ++binding)
        bindings[binding] = {binding, vk::DescriptorType::eStorageBuffer, 1, compute};
    if (const auto most = context.physical.getProperties().limits.maxPerStageDescriptorStorageBuffers;
        bindings.size() > most)
        throw Refusal(Status::Unsupported,
                      Text(LS_TEXT("Core", "%1 takes %2 buffers, and this device binds at most %3."), source.entry,
                           bindings.size(), most));
    m_setLayout = device.createDescriptorSetLayoutUnique({{}, bindings});
    const vk::PushConstantRange pushConstants(compute, 0, pushConstantBytes);
    m_layout = device.createPipelineLayoutUnique({{}, *m_setLayout, pushConstants});

    const std::vector<std::uint32_t> words = compileGlsl(translation.code, source.file);
    const vk::UniqueShaderModule module = device.createShaderModuleUnique({{}, words});
    m_pipeline = device.createComputePipelineUnique({}, {{}, {{}, compute, *module, "main"}, *m_layout}).value;
}

} // namespace vulkan

Driver vulkanDriver() {
    return {Backend::Vulkan, vulkan::list, vulkan::open, vulkan::compileOnly};
}

} // namespace lanescope
