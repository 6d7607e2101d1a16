#pragma once

#include "core/dialect/dialect.h"
#include "core/model/machine_code.h"
#include <memory>

namespace lanescope::cuda {

/// For where no driver will load the code.
constexpr int anyDriver = 99'000;

/// The releases of the toolkit whose libraries can serve a GPU of this compute capability (90 for 9.0), newest first.
/// `driverVersion` is as cuDriverGetVersion gives it.
std::vector<int> releasesFor(int capability, int driverVersion);

/// The GPU's own `sm_` if NVRTC knows it, so that no PTX meets an older driver; else the newest `compute_` below it.
/// Empty for a GPU that is too old.
std::optional<std::string> chooseArchitecture(int capability, std::span<const int> supported);

/// NVRTC 12 or 13, for one compute capability. It needs no GPU.
class Compiler {
public:
    struct Output {
        std::string cubin; ///< empty if this NVRTC is older than the GPU
        std::string ptx;
        std::string log;

        const std::string& image() const { return cubin.empty() ? ptx : cubin; }
    };
    /// NVRTC's cache keeps no log.
    enum Cache { Cached, Afresh };

    /// Throws an `unsupported` Refusal if no NVRTC suits.
    Compiler(int capability, int driverVersion);

    /// "NVRTC 13"
    std::string name() const { return "NVRTC " + std::to_string(m_release); }
    bool makesCubins() const { return m_architecture.starts_with("sm_"); }

    /// Throws an Error with the log if the code does not compile.
    Output compile(const std::string& code, const std::string& file, Cache cache = Cached) const;

    /// The listing is SASS where nvdisasm is found, and else PTX.
    MachineCode inspect(const KernelSource& source, bool withListing) const;

private:
    struct Nvrtc;

    std::shared_ptr<const Nvrtc> m_nvrtc;
    int m_release = 0;
    std::string m_architecture;
};

} // namespace lanescope::cuda
