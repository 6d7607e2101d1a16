#include "core/backends/cuda/nvrtc_compiler.h"

#include "core/backends/cuda/cuda_api.h"
#include "core/model/result.h"
#include "core/model/strings.h"

#include <nvrtc.h>

#include "core/platform/console.h"
#include <algorithm>
#include <array>
#include <memory>

namespace lanescope::cuda {
namespace {

struct Nvrtc {
    SharedLibrary library;

    LS_IMPORT(nvrtcGetErrorString);
    LS_IMPORT(nvrtcGetNumSupportedArchs);
    LS_IMPORT(nvrtcGetSupportedArchs);
    LS_IMPORT(nvrtcCreateProgram);
    LS_IMPORT(nvrtcDestroyProgram);
    LS_IMPORT(nvrtcCompileProgram);
    LS_IMPORT(nvrtcGetProgramLogSize);
    LS_IMPORT(nvrtcGetProgramLog);
    LS_IMPORT(nvrtcGetCUBINSize);
    LS_IMPORT(nvrtcGetCUBIN);
    LS_IMPORT(nvrtcGetPTXSize);
    LS_IMPORT(nvrtcGetPTX);

    void require(nvrtcResult result) const {
        if (result != NVRTC_SUCCESS)
            throw Error(Text(LS_TEXT("Core", "NVRTC reports %1."), nvrtcGetErrorString(result)));
    }

    std::vector<int> architectures() const {
        int count = 0;
        require(nvrtcGetNumSupportedArchs(&count));
        std::vector<int> all(static_cast<std::size_t>(count));
        require(nvrtcGetSupportedArchs(all.data()));
        return all;
    }

    std::string compile(const std::string& code, const std::string& file, const std::string& architecture,
                        std::string* report) const {
        nvrtcProgram program = nullptr;
        require(nvrtcCreateProgram(&program, code.c_str(), file.c_str(), 0, nullptr, nullptr));
        const std::unique_ptr<nvrtcProgram, decltype(nvrtcDestroyProgram)> owner(&program, nvrtcDestroyProgram);
        const auto fetch = [&](auto getSize, auto get) {
            std::size_t size = 0;
            require(getSize(program, &size));
            std::string bytes(size, '\0');
            require(get(program, bytes.data()));
            return bytes;
        };
        const std::string target = "--gpu-architecture=" + architecture;
        const std::string headers =
            "--include-path=" + environmentValue("CUDA_HOME").value_or("/usr/local/cuda") + "/include";
        const std::string moreHeaders = headers + "/cccl";
        const std::array options{target.c_str(), headers.c_str(),        moreHeaders.c_str(),
                                 "--std=c++17",  "--generate-line-info", "--ptxas-options=-v"};
        if (nvrtcCompileProgram(program, options.size(), options.data()) != NVRTC_SUCCESS)
            throw Error(Text(LS_TEXT("Core", "%1 did not compile: %2"), file,
                             trimmed(fetch(nvrtcGetProgramLogSize, nvrtcGetProgramLog))));
        if (report != nullptr)
            *report = fetch(nvrtcGetProgramLogSize, nvrtcGetProgramLog);
        return architecture.starts_with("sm_") ? fetch(nvrtcGetCUBINSize, nvrtcGetCUBIN)
                                               : fetch(nvrtcGetPTXSize, nvrtcGetPTX);
    }
};

struct Compiler {
    Nvrtc nvrtc;
    int release;
    std::string architecture;
};

std::optional<Compiler> compilerFor(int capability, int driverVersion) {
    for (const int release : {13, 12}) {
        auto library = release <= driverVersion / 1000 ? SharedLibrary::open("nvrtc", release) : std::nullopt;
        if (!library)
            continue;
        const Nvrtc nvrtc{std::move(*library)};
        if (const auto architecture = chooseArchitecture(capability, nvrtc.architectures()))
            return Compiler{nvrtc, release, *architecture};
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> findCompiler(int capability, int driverVersion) {
    const auto compiler = compilerFor(capability, driverVersion);
    return compiler ? std::optional("NVRTC " + std::to_string(compiler->release)) : std::nullopt;
}

std::optional<std::string> chooseArchitecture(int capability, std::span<const int> supported) {
    int best = 0;
    for (const int architecture : supported)
        if (architecture <= capability)
            best = std::max(best, architecture);
    if (best == 0)
        return std::nullopt;
    return (best == capability ? "sm_" : "compute_") + std::to_string(best);
}

std::string compile(const std::string& code, const std::string& file, int capability, int driverVersion,
                    std::string* report) {
    if (const auto compiler = compilerFor(capability, driverVersion))
        return compiler->nvrtc.compile(code, file, compiler->architecture, report);
    throw Refusal(
        Status::Unsupported,
        Text(LS_TEXT("Core", "No NVRTC was found for compute capability %1.%2 and a driver for CUDA %3. Install "
                             "libnvrtc 12, or 13 for a GPU from 7.5 on with a driver from 580 on."),
             capability / 10, capability % 10, driverVersion / 1000));
}

} // namespace lanescope::cuda
