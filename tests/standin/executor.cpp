#include "tests/standin/machine.h"
#include <algorithm>
#include <boost/context/fiber.hpp>
#include <boost/context/pooled_fixedsize_stack.hpp>
#include <chrono>
#include <string_view>
#include <vector>

namespace standin {
namespace {

using boost::context::fiber;

constexpr int finished = -1;
constexpr unsigned warpSize = 32;

unsigned countOf(Index3 size) {
    return size.x * size.y * size.z;
}

Index3 indexIn(Index3 size, unsigned linear) {
    return {linear % size.x, linear / size.x % size.y, linear / size.x / size.y};
}

/// One launch. The kernel calls back through plain function pointers, so the current one is found through `active`.
class Launch {
public:
    Launch(Module& module, void** parameters) : m_module(module), m_parameters(parameters) {
        active = this;
        module.barrier = [](int site) { active->yield(site); };
        module.access = [](unsigned long address, unsigned long bytes) {
            if (isDeviceAddress(address) && !isAllocated(address, bytes))
                active->fail(CUDA_ERROR_ILLEGAL_ADDRESS);
        };
        module.fault = [](Fault fault) {
            active->fail(fault == Fault::Address ? CUDA_ERROR_ILLEGAL_ADDRESS : CUDA_ERROR_MISALIGNED_ADDRESS);
        };
        module.specialRegister = [](const char* name) { return active->specialRegister(name); };
    }

    /// Last block first, since nothing may depend on their order.
    CUresult run() {
        for (unsigned block = countOf(m_module.gridSize); block-- > 0 && m_error == CUDA_SUCCESS;) {
            m_block = block;
            m_module.block = indexIn(m_module.gridSize, block);
            std::fill(m_module.sharedBegin, m_module.sharedEnd, '\xff'); // it starts undefined
            runBlock();
        }
        return m_error;
    }

private:
    struct Worker {
        fiber suspended;
        fiber scheduler;
        int site = 0; ///< the barrier at which it waits
    };

    void runBlock() {
        const unsigned threads = countOf(m_module.blockSize);
        const unsigned each = m_module.hasBarrier ? 1 : threads; // without barriers, one stack serves them all in turn
        std::vector<Worker> workers(threads / each);
        for (unsigned i = 0; i < workers.size(); ++i)
            workers[i].suspended =
                fiber(std::allocator_arg, m_stacks, [this, i, each, &self = workers[i]](fiber&& scheduler) {
                    self.scheduler = std::move(scheduler);
                    for (unsigned thread = i * each; thread < (i + 1) * each; ++thread) {
                        select(thread);
                        m_module.run(m_parameters);
                    }
                    self.site = finished;
                    return std::move(self.scheduler);
                });

        // The order flips at each barrier, so a missing one shows whichever way its threads depend on each other.
        for (bool forwards = true; workers.front().site != finished; forwards = !forwards) {
            for (std::size_t turn = 0; turn < workers.size() && m_error == CUDA_SUCCESS; ++turn) {
                const std::size_t i = forwards ? turn : workers.size() - 1 - turn;
                m_current = &workers[i];
                select(static_cast<unsigned>(i));
                m_current->suspended = std::move(m_current->suspended).resume();
            }
            if (m_error == CUDA_SUCCESS &&
                std::ranges::count(workers, workers.front().site, &Worker::site) != std::ssize(workers))
                m_error = CUDA_ERROR_LAUNCH_FAILED; // a barrier that only some threads reach
            if (m_error != CUDA_SUCCESS)
                return;
        }
    }

    void select(unsigned thread) {
        m_thread = thread;
        m_module.thread = indexIn(m_module.blockSize, thread);
    }

    void yield(int site) {
        Worker& self = *m_current;
        self.site = site;
        self.scheduler = std::move(self.scheduler).resume();
    }

    /// The thread is never resumed.
    void fail(CUresult error) {
        m_error = error;
        yield(0);
    }

    unsigned specialRegister(std::string_view name) const {
        if (name == "laneid")
            return m_thread % warpSize;
        if (name == "smid")
            return m_block % multiprocessors * 2; // real ids have gaps too
        return static_cast<unsigned>(std::chrono::steady_clock::now().time_since_epoch().count());
    }

    static inline Launch* active = nullptr;

    Module& m_module;
    void** m_parameters;
    boost::context::pooled_fixedsize_stack m_stacks{std::size_t{64} * 1024};
    Worker* m_current = nullptr;
    unsigned m_block = 0;
    unsigned m_thread = 0;
    CUresult m_error = CUDA_SUCCESS;
};

} // namespace

CUresult runGrid(Module& module, Index3 grid, Index3 block, void** parameters) {
    module.gridSize = grid;
    module.blockSize = block;
    return Launch(module, parameters).run();
}

} // namespace standin
