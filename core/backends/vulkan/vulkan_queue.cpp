#include "core/backends/vulkan/vulkan.h"
#include "core/model/arithmetic.h"
#include "core/platform/clock.h"
#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <ranges>
#include <utility>

namespace lanescope::vulkan {
namespace {

using Access = vk::AccessFlagBits;
using Stage = vk::PipelineStageFlagBits;

constexpr std::uint64_t stagingBytes = 8 * mebibyte;
constexpr std::uint64_t printBytes = mebibyte; // as much as OpenCL promises
constexpr std::uint32_t maxStamps = 1024;
constexpr std::uint32_t setsPerBatch = 1024;
constexpr std::uint32_t buffersPerSet = 16;

/// One submission, and what must live until it is done.
struct Batch {
    struct Readback {
        std::byte* to;
        std::span<const std::byte> from;
    };

    vk::UniqueCommandBuffer commands;
    vk::UniqueFence fence;
    vk::UniqueSemaphore awaited; ///< another queue's progress, if it waits for that
    vk::UniqueDescriptorPool descriptors;
    std::unique_ptr<VulkanBuffer> staging; ///< made when first needed
    std::uint64_t stagingUsed = 0;
    std::uint32_t setsUsed = 0;
    std::vector<Readback> readbacks;
    bool inFlight = false;
};

/// Records into one of two batches in turn, so the host stages a chunk while the device copies the one before.
class VulkanQueue final : public Queue {
public:
    VulkanQueue(Context& context, QueuePlace place, Grid maxGrid)
        : m_context(context),
          m_device(*context.device),
          m_queue(m_device.getQueue(place.family, place.index)),
          m_family(context.physical.getQueueFamilyProperties()[place.family]),
          m_timestamps{m_family.timestampValidBits, context.physical.getProperties().limits.timestampPeriod},
          m_maxGrid(maxGrid),
          m_pool(m_device.createCommandPoolUnique({vk::CommandPoolCreateFlagBits::eResetCommandBuffer, place.family})) {
        if (m_timestamps.validBits > 0)
            m_stamps = m_device.createQueryPoolUnique({{}, vk::QueryType::eTimestamp, maxStamps});
        const vk::DescriptorPoolSize descriptors(vk::DescriptorType::eStorageBuffer, setsPerBatch * buffersPerSet);
        for (Batch& batch : m_batches) {
            batch.commands = std::move(
                m_device.allocateCommandBuffersUnique({*m_pool, vk::CommandBufferLevel::ePrimary, 1}).front());
            batch.fence = m_device.createFenceUnique({});
            batch.descriptors = m_device.createDescriptorPoolUnique({{}, setsPerBatch, descriptors});
        }
    }

    ~VulkanQueue() override { vkQueueWaitIdle(m_queue); }

    void upload(BufferRange to, const std::byte* from) override {
        for (const Slice chunk : sliceRange(to.bytes, stagingBytes)) {
            const BufferRange staged = stage(chunk.count);
            std::memcpy(staged.buffer->hostView().data() + staged.offset, from + chunk.first, chunk.count);
            copy(to.part(chunk.first, chunk.count), staged);
        }
    }

    void download(std::byte* to, BufferRange from) override {
        for (const Slice chunk : sliceRange(from.bytes, stagingBytes)) {
            const BufferRange staged = stage(chunk.count);
            copy(staged, from.part(chunk.first, chunk.count));
            current().readbacks.push_back(
                {to + chunk.first, staged.buffer->hostView().subspan(staged.offset, chunk.count)});
        }
    }

    void copy(BufferRange to, BufferRange from) override {
        afterEarlierCommands().copyBuffer(VulkanBuffer::handleOf(from), VulkanBuffer::handleOf(to),
                                          vk::BufferCopy(from.offset, to.offset, from.bytes));
    }

    void fill(BufferRange range, std::uint32_t word) override {
        afterEarlierCommands().fillBuffer(VulkanBuffer::handleOf(range), range.offset, range.bytes, word);
    }

    void dispatch(const Kernel& launched, Grid grid, const Arguments& arguments) override {
        const auto& kernel = static_cast<const VulkanKernel&>(launched);
        requireMatch(arguments, kernel.parameterBytes());
        if (!kernel.takesGrid() && (grid.x > m_maxGrid.x || grid.y > m_maxGrid.y))
            throw Refusal(Status::TooLarge, Text(LS_TEXT("Core", "This device starts at most %1 groups along an axis."),
                                                 std::min(m_maxGrid.x, m_maxGrid.y)));
        if (current().setsUsed == setsPerBatch)
            flush();
        const vk::CommandBuffer commands = afterEarlierCommands();
        commands.bindPipeline(vk::PipelineBindPoint::eCompute, kernel.pipeline());
        commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, kernel.layout(), 0, bindBuffers(kernel, arguments),
                                    {});
        auto constants = packScalars(arguments, kernel.takesGrid() ? sizeof(GlslGrid) : 0);
        for (const GridTile& tile : foldGrid(grid, m_maxGrid)) {
            const GlslGrid place{narrow32(tile.x.first), narrow32(tile.y.first), narrow32(grid.x), narrow32(grid.y)};
            if (kernel.takesGrid())
                std::memcpy(constants.data(), &place, sizeof place);
            commands.pushConstants(kernel.layout(), vk::ShaderStageFlagBits::eCompute, 0, constants.size(),
                                   constants.data());
            commands.dispatch(narrow32(tile.x.count), narrow32(tile.y.count), 1);
        }
    }

    void stamp() override {
        if (!m_stamps) {
            drain();
            m_hostStamps.push_back(steadySeconds());
            return;
        }
        if (m_stampCount == maxStamps)
            throw std::length_error("too many stamps before finish()");
        const vk::CommandBuffer commands = afterEarlierCommands();
        if (m_stampCount == 0 && computes())
            commands.resetQueryPool(*m_stamps, 0, maxStamps);
        else if (m_stampCount == 0)
            m_context.function<PFN_vkResetQueryPoolEXT>("vkResetQueryPoolEXT")(m_device, *m_stamps, 0, maxStamps);
        commands.writeTimestamp(Stage::eBottomOfPipe, *m_stamps, m_stampCount++);
    }

    void waitFor(Queue& other) override {
        auto& theirs = static_cast<VulkanQueue&>(other);
        theirs.flush();
        flush();
        guarded([&] {
            vk::UniqueSemaphore reached = m_device.createSemaphoreUnique({});
            theirs.m_queue.submit(vk::SubmitInfo({}, {}, {}, *reached));
            current().awaited = std::move(reached);
        });
        afterEarlierCommands(); // so that there is a submission to do the waiting
    }

    void flush() override {
        if (!std::exchange(m_recording, false))
            return;
        guarded([&] {
            Batch& batch = current();
            // A fence alone does not make the device's writes visible to the host.
            batch.commands->pipelineBarrier(Stage::eAllCommands, Stage::eHost, {},
                                            vk::MemoryBarrier(Access::eMemoryWrite, Access::eHostRead), {}, {});
            batch.commands->end();
            const vk::PipelineStageFlags everything = Stage::eAllCommands;
            m_queue.submit(vk::SubmitInfo(batch.awaited ? 1 : 0, &*batch.awaited, &everything, 1, &*batch.commands),
                           *batch.fence);
            batch.inFlight = true;
            m_current = 1 - m_current;
            retire(current());
        });
    }

    std::vector<Seconds> finish() override {
        drain();
        std::vector<Seconds> times = m_stamps ? guarded([&] { return readStamps(); }) : std::exchange(m_hostStamps, {});
        for (Seconds& time : times | std::views::reverse)
            time -= times.front();
        m_context.instance.requireNoFindings();
        printRecords();
        return times;
    }

private:
    Batch& current() { return m_batches[m_current]; }
    bool computes() const { return static_cast<bool>(m_family.queueFlags & vk::QueueFlagBits::eCompute); }

    void drain() {
        flush();
        guarded([&] { retire(m_batches[1 - m_current]); });
    }

    std::vector<Seconds> readStamps() {
        const std::uint32_t count = std::exchange(m_stampCount, 0);
        if (count == 0)
            return {};
        const std::vector<std::uint64_t> ticks =
            m_device
                .getQueryPoolResults<std::uint64_t>(*m_stamps, 0, count, count * sizeof(std::uint64_t),
                                                    sizeof(std::uint64_t),
                                                    vk::QueryResultFlagBits::e64 | vk::QueryResultFlagBits::eWait)
                .value;
        std::vector<Seconds> times(count);
        std::ranges::transform(ticks, times.begin(),
                               [&](std::uint64_t tick) { return elapsed(ticks.front(), tick, m_timestamps); });
        return times;
    }

    /// The command buffer, after a barrier that puts the next command behind all earlier ones and their writes.
    vk::CommandBuffer afterEarlierCommands() {
        const vk::CommandBuffer commands = *current().commands;
        if (!std::exchange(m_recording, true))
            guarded([&] { commands.begin({vk::CommandBufferUsageFlagBits::eOneTimeSubmit}); });
        const vk::AccessFlags writes =
            computes() ? Access::eShaderWrite | Access::eTransferWrite : Access::eTransferWrite;
        const vk::AccessFlags reads = computes() ? Access::eShaderRead | Access::eTransferRead : Access::eTransferRead;
        const vk::PipelineStageFlags stages = computes() ? Stage::eComputeShader | Stage::eTransfer : Stage::eTransfer;
        commands.pipelineBarrier(stages, stages, {}, vk::MemoryBarrier(writes, writes | reads), {}, {});
        return commands;
    }

    BufferRange stage(std::uint64_t bytes) {
        if (current().stagingUsed + bytes > stagingBytes)
            flush();
        Batch& batch = current();
        if (!batch.staging)
            batch.staging =
                guarded([&] { return std::make_unique<VulkanBuffer>(m_context, stagingBytes, Placement::Pinned); });
        const BufferRange range = batch.staging->whole().part(batch.stagingUsed, bytes);
        batch.stagingUsed = roundUp(batch.stagingUsed + bytes, 256);
        return range;
    }

    vk::DescriptorSet bindBuffers(const VulkanKernel& kernel, const Arguments& arguments) {
        const vk::DescriptorSetLayout layout = kernel.setLayout();
        const vk::DescriptorSet set =
            guarded([&] { return m_device.allocateDescriptorSets({*current().descriptors, layout}).front(); });
        ++current().setsUsed;
        std::uint32_t binding = 0;
        const auto bind = [&](BufferRange range) {
            // A user's own shader may ask for a buffer's length(), which a guard would add to.
            const std::uint64_t bytes = range.bytes + (kernel.takesGrid() ? range.guardBytes : 0);
            const vk::DescriptorBufferInfo buffer(VulkanBuffer::handleOf(range), range.offset, bytes);
            m_device.updateDescriptorSets(
                vk::WriteDescriptorSet(set, binding++, 0, 1, vk::DescriptorType::eStorageBuffer, nullptr, &buffer), {});
        };
        for (const Argument& argument : arguments)
            if (const auto* range = std::get_if<BufferRange>(&argument))
                bind(*range);
        if (!kernel.printFormats().empty())
            bind(recordsOf(kernel));
        return set;
    }

    static std::span<std::uint32_t> wordsOf(VulkanBuffer& records) {
        return {reinterpret_cast<std::uint32_t*>(records.hostView().data()), printBytes / sizeof(std::uint32_t)};
    }

    BufferRange recordsOf(const VulkanKernel& kernel) {
        std::unique_ptr<VulkanBuffer>& records = m_printed[&kernel];
        if (!records) {
            records = guarded([&] { return std::make_unique<VulkanBuffer>(m_context, printBytes, Placement::Pinned); });
            wordsOf(*records).front() = 0;
        }
        return records->whole();
    }

    /// To stdout, where the other APIs' drivers put a kernel's printf.
    void printRecords() {
        for (const auto& [kernel, records] : m_printed) {
            const auto words = wordsOf(*records);
            const std::size_t used = std::min<std::size_t>(std::exchange(words.front(), 0), words.size() - 1);
            std::fputs(formatRecords(kernel->printFormats(), words.subspan(1, used)).c_str(), stdout);
        }
    }

    /// Leaves room in front for the GlslGrid.
    static std::array<std::byte, VulkanKernel::pushConstantBytes> packScalars(const Arguments& arguments,
                                                                              std::size_t end) {
        std::array<std::byte, VulkanKernel::pushConstantBytes> packed{};

        for (const Argument& argument : arguments)
            if (const auto bytes = scalarBytes(argument); !bytes.empty()) {
                end = roundUp(end, bytes.size()) + bytes.size();
                if (end > packed.size())
                    throw std::length_error("a kernel's scalar parameters exceed Vulkan's push constants");
                std::memcpy(packed.data() + end - bytes.size(), bytes.data(), bytes.size());
            }
        return packed;
    }

    void retire(Batch& batch) {
        if (!std::exchange(batch.inFlight, false))
            return;
        while (m_device.waitForFences(*batch.fence, VK_TRUE, UINT64_MAX) == vk::Result::eTimeout) {
        }
        for (const Batch::Readback& readback : std::exchange(batch.readbacks, {}))
            std::memcpy(readback.to, readback.from.data(), readback.from.size());
        m_device.resetFences(*batch.fence);
        m_device.resetDescriptorPool(*batch.descriptors);
        batch.awaited.reset();
        batch.stagingUsed = batch.setsUsed = 0;
    }

    Context& m_context;
    vk::Device m_device;
    vk::Queue m_queue;
    vk::QueueFamilyProperties m_family;
    TimestampFormat m_timestamps;
    Grid m_maxGrid;
    vk::UniqueCommandPool m_pool;
    vk::UniqueQueryPool m_stamps; ///< null if the queue has no timestamps
    std::vector<Seconds> m_hostStamps;
    std::map<const VulkanKernel*, std::unique_ptr<VulkanBuffer>> m_printed;
    std::array<Batch, 2> m_batches;
    std::size_t m_current = 0;
    bool m_recording = false;
    std::uint32_t m_stampCount = 0;
};

} // namespace

std::unique_ptr<Queue> makeQueue(Context& context, QueueRole role, Grid maxGrid) {
    return std::make_unique<VulkanQueue>(context, context.queues.at(static_cast<std::size_t>(role)), maxGrid);
}

} // namespace lanescope::vulkan
