#include "core/backends/opencl/opencl.h"
#include <algorithm>
#include <utility>

namespace lanescope::opencl {

ClQueue::ClQueue(const cl::Context& context, const cl::Device& device)
    : m_queue(context, device, CL_QUEUE_PROFILING_ENABLE),
      m_simulated(device.getInfo<CL_DEVICE_NAME>().starts_with("Oclgrind")),
      m_scratchWord(context, CL_MEM_READ_WRITE, sizeof(cl_uint)) {}

ClQueue::~ClQueue() {
    clFinish(m_queue()); // commands may still name host memory that is about to go
}

template <class Enqueue>
void ClQueue::submit(Enqueue enqueue) {
    guarded([&] {
        cl::Event event;
        enqueue(&event);
        for (auto stamp = m_stamps.rbegin(); stamp != m_stamps.rend() && stamp->event() == nullptr; ++stamp)
            stamp->event = event;
        m_last = std::move(event);
    });
}

void ClQueue::upload(BufferRange to, const std::byte* from) {
    submit([&](cl::Event* done) {
        m_queue.enqueueWriteBuffer(ClBuffer::of(to).handle(), CL_FALSE, to.offset, to.bytes, from, nullptr, done);
    });
}

void ClQueue::download(std::byte* to, BufferRange from) {
    submit([&](cl::Event* done) {
        m_queue.enqueueReadBuffer(ClBuffer::of(from).handle(), CL_FALSE, from.offset, from.bytes, to, nullptr, done);
    });
}

void ClQueue::copy(BufferRange to, BufferRange from) {
    // A pinned buffer stays mapped, so it may be used only through its host address.
    if (const auto pinned = from.buffer->hostView(); !pinned.empty())
        upload(to, pinned.data() + from.offset);
    else if (const auto target = to.buffer->hostView(); !target.empty())
        download(target.data() + to.offset, from);
    else
        submit([&](cl::Event* done) {
            m_queue.enqueueCopyBuffer(ClBuffer::of(from).handle(), ClBuffer::of(to).handle(), from.offset, to.offset,
                                      from.bytes, nullptr, done);
        });
}

void ClQueue::fill(BufferRange range, std::uint32_t word) {
    if (m_simulated) { // after a fill, Oclgrind reports all but a buffer's first word as uninitialised for good
        const std::vector words(range.bytes / sizeof word, word);
        upload(range, reinterpret_cast<const std::byte*>(words.data()));
        guarded([&] { m_queue.finish(); });
        return;
    }
    submit([&](cl::Event* done) {
        m_queue.enqueueFillBuffer(ClBuffer::of(range).handle(), word, range.offset, range.bytes, nullptr, done);
    });
}

void ClQueue::dispatch(const Kernel& kernel, Grid grid, const Arguments& arguments) {
    submit([&](cl::Event* done) {
        cl::Kernel handle = static_cast<const ClKernel&>(kernel).handle();
        for (cl_uint i = 0; i < arguments.size(); ++i) {
            if (const auto* range = std::get_if<BufferRange>(&arguments[i]))
                handle.setArg(i, ClBuffer::of(*range).bindable(*range));
            else if (const auto* local = std::get_if<LocalMemory>(&arguments[i]))
                handle.setArg(i, cl::Local(local->bytes));
            else
                handle.setArg(i, scalarBytes(arguments[i]).size(), scalarBytes(arguments[i]).data());
        }
        const GroupShape group = kernel.group();
        m_queue.enqueueNDRangeKernel(handle, cl::NullRange, {grid.x * group.x, grid.y * group.y}, {group.x, group.y},
                                     nullptr, done);
    });
}

void ClQueue::enqueueForeign(const std::function<void(cl_command_queue*, cl_event*)>& enqueue) {
    // A library does not hand out the event of its first command, so the smallest possible command goes before it.
    const auto mark = [&](cl::Event* done) {
        m_queue.enqueueFillBuffer(m_scratchWord, cl_uint{0}, 0, sizeof(cl_uint), nullptr, done);
    };
    if (!m_stamps.empty() && m_stamps.back().event() == nullptr)
        submit(mark);
    submit([&](cl::Event* done) {
        enqueue(&m_queue(), &(*done)());
        if ((*done)() == nullptr)
            mark(done);
    });
}

void ClQueue::stamp() {
    const bool nothingSinceFirst = m_stamps.empty() || m_stamps.back().event() == nullptr;
    m_stamps.push_back(nothingSinceFirst ? Stamp{{}, true} : Stamp{m_last, false});
}

void ClQueue::waitFor(Queue& other) {
    auto& theirs = static_cast<ClQueue&>(other);
    if (theirs.m_last() == nullptr)
        return;
    theirs.flush();
    const std::vector<cl::Event> events{theirs.m_last};
    guarded([&] { m_queue.enqueueBarrierWithWaitList(&events); });
}

void ClQueue::flush() {
    guarded([&] { m_queue.flush(); });
}

std::vector<Seconds> ClQueue::finish() {
    return guarded([&] {
        const std::vector<Stamp> stamps = std::exchange(m_stamps, {});
        m_queue.finish();
        if (const cl::Event last = std::exchange(m_last, {}); last() != nullptr)
            last.wait(); // throws if the command failed, which finishing need not tell

        std::vector<Seconds> times;
        std::optional<cl_ulong> origin;
        for (const Stamp& stamp : stamps) {
            cl_ulong nanoseconds = 0;
            if (stamp.event() != nullptr)
                stamp.event.getProfilingInfo(stamp.atStart ? CL_PROFILING_COMMAND_START : CL_PROFILING_COMMAND_END,
                                             &nanoseconds);
            origin = origin.value_or(nanoseconds);
            times.push_back(elapsed(*origin, std::max(*origin, nanoseconds), {}));
        }
        return times;
    });
}

} // namespace lanescope::opencl
