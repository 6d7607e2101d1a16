#pragma once

#include "core/model/arithmetic.h"
#include "kernels/framework/device_kernels.h"

namespace lanescope::lu {

/// Gives each element of an n × n matrix a thread. The kernel's last parameters are n and the grid's first row.
inline void launchOnElements(Queue& queue, const KernelMaker& kernels, const Kernel& kernel, std::uint64_t n,
                             Arguments arguments) {
    arguments.insert(arguments.end(), {kernels.index(n), 0U});
    for (const Slice rows : sliceRange(n, kernels.device().limits().grid.y)) {
        arguments.back() = narrow32(rows.first);
        queue.launch(kernel, {gridFor(kernel, n).x, rows.count}, arguments);
    }
}

} // namespace lanescope::lu
