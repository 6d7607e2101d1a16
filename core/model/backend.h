#pragma once

// The backends. A new one takes a name in Backend and a row in backendSpecs, in the same order, and a folder in
// core/backends.

#include "core/model/names.h"
#include "core/model/text.h"
#include <algorithm>
#include <tuple>
#include <vector>

namespace lanescope {

/// Of a kernel's source. They are named as their files' extensions.
enum class Language { OpenCl, Cuda, Glsl };
constexpr auto enumNames(Language) {
    return names("cl", "cu", "comp");
}

struct BackendSpec {
    std::string_view name;            ///< in devices' ids, and of its folder and its worker
    std::string_view title;           ///< as its owners spell it
    std::optional<Language> language; ///< the one that it runs all of; empty if it runs no kernel's source
    int preference = 0;               ///< of the backends that offer one card, the highest stands for it

    // Advice on installing, as Debian's packages.
    std::string_view workerPackages; ///< the libraries that its worker links
    std::string_view softwareDevicePackage;
    std::array<std::string_view, 3>
        driverPackages;                ///< for NVIDIA's, AMD's and Intel's cards; empty where there is none
    const char* whyNotBuilt = nullptr; ///< for a worker that a build may leave out
};

enum class Backend { Cpu, OpenCl, Vulkan, Cuda };
inline constexpr std::array backendSpecs{
    BackendSpec{.name = "cpu",
                .title = "CPU",
                .workerPackages = "libopenblas0, liblapacke, libfftw3-single3, libfftw3-double3, libprimesieve11, "
                                  "libhwy1, libhwloc15, libgomp1, libqd0"},
    BackendSpec{.name = "opencl",
                .title = "OpenCL",
                .language = Language::OpenCl,
                .preference = 1,
                .workerPackages = "ocl-icd-libopencl1, libclblast1, libgomp1, libqd0",
                .softwareDevicePackage = "pocl-opencl-icd",
                .driverPackages = {"nvidia-opencl-icd", "mesa-opencl-icd", "intel-opencl-icd"}},
    BackendSpec{.name = "vulkan",
                .title = "Vulkan",
                .language = Language::Glsl,
                .preference = 2,
                .workerPackages = "libvulkan1, libgomp1, libqd0",
                .softwareDevicePackage = "mesa-vulkan-drivers",
                .driverPackages = {"nvidia-vulkan-icd", "mesa-vulkan-drivers", "mesa-vulkan-drivers"}},
    BackendSpec{
        .name = "cuda",
        .title = "CUDA",
        .language = Language::Cuda,
        .preference = 3,
        .workerPackages = "libgomp1, libqd0",
        .driverPackages = {"nvidia-driver libcuda1"},
        .whyNotBuilt = LS_TEXT(
            "Core", "This build has no CUDA support. Install NVIDIA's CUDA toolkit (12 or 13) and build again.")}};

constexpr auto enumNames(Backend) {
    return std::apply([](const auto&... specs) { return names(specs.name...); }, backendSpecs);
}

constexpr const BackendSpec& specOf(Backend backend) {
    return backendSpecs[static_cast<std::size_t>(backend)];
}
constexpr std::string_view titleOf(Backend backend) {
    return specOf(backend).title;
}

/// Those that run kernels from their source, which is all but the CPU.
inline std::vector<Backend> kernelBackends() {
    std::vector<Backend> all;
    for (const Backend backend : allValues<Backend>())
        if (specOf(backend).language)
            all.push_back(backend);
    return all;
}

/// The first backend that runs all of a language.
constexpr Backend homeOf(Language language) {
    return static_cast<Backend>(std::ranges::find(backendSpecs, language, &BackendSpec::language) -
                                backendSpecs.begin());
}

} // namespace lanescope
