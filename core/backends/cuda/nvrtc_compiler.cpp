#include "core/backends/cuda/nvrtc_compiler.h"
#include "core/backends/cuda/cuda_api.h"
#include "core/device/compiler_output.h"
#include "core/model/strings.h"
#include "core/platform/command.h"
#include "core/platform/files.h"
#include "core/platform/temporary_file.h"
#include "core/platform/toolkits.h"
#include <algorithm>
#include <fmt/core.h>
#include <nvrtc.h>

namespace lanescope::cuda {

struct Compiler::Nvrtc {
    SharedLibrary library;

    LS_IMPORT(nvrtcVersion);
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

    std::pair<int, int> version() const {
        std::pair<int, int> both;
        require(nvrtcVersion(&both.first, &both.second));
        return both;
    }

    std::vector<int> architectures() const {
        int count = 0;
        require(nvrtcGetNumSupportedArchs(&count));
        std::vector<int> all(static_cast<std::size_t>(count));
        require(nvrtcGetSupportedArchs(all.data()));
        return all;
    }
};

namespace {

/// The assembler's errors follow its figures, after a null.
std::string complaintsIn(const std::string& log) {
    const std::size_t errors = log.find("ptxas error");
    return std::string(trimmed(log.c_str() + (errors == std::string::npos ? 0 : errors)));
}

/// Empty unless nvdisasm is there, and new enough for the GPU.
std::vector<ListingLine> disassembled(const std::string& cubin, const std::string& file) {
    const auto nvdisasm = findProgram("nvdisasm");
    if (!nvdisasm || cubin.empty())
        return {};
    const TemporaryFolder folder;
    OutputFile(folder.path() / "kernel.cubin").write(cubin);
    const CommandOutcome outcome = runToEnd({*nvdisasm, "--print-code", "--print-line-info-inline", "kernel.cubin"},
                                            {.folder = folder.path(), .mostLines = SIZE_MAX});
    return listingOfSass(join(outcome.lines, "\n"), file);
}

} // namespace

std::vector<int> releasesFor(int capability, int driverVersion) {
    constexpr int oldestUnderCuda13 = 75;
    std::vector<int> releases;
    if (driverVersion >= 13'000 && capability >= oldestUnderCuda13)
        releases.push_back(13);
    if (driverVersion >= 12'000)
        releases.push_back(12);
    return releases;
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

Compiler::Compiler(int capability, int driverVersion) {
    for (const int release : releasesFor(capability, driverVersion)) {
        auto library = SharedLibrary::open("nvrtc", release);
        if (!library)
            continue;
        m_nvrtc = std::make_shared<Nvrtc>(Nvrtc{std::move(*library)});
        if (const auto architecture = chooseArchitecture(capability, m_nvrtc->architectures())) {
            const auto [major, minor] = m_nvrtc->version();
            m_nvrtc->library.loadNeighbour("nvrtc-builtins", major, minor);
            m_release = release;
            m_architecture = *architecture;
            return;
        }
    }
    throw Refusal(
        Status::Unsupported,
        driverVersion == anyDriver
            ? Text(LS_TEXT("Core", "NVRTC was not found. Install cuda-nvrtc, from NVIDIA's CUDA toolkit 12 or 13."))
            : Text(LS_TEXT("Core", "No NVRTC was found for compute capability %1.%2 and a driver for CUDA %3. Install "
                                   "libnvrtc 12, or 13 for a GPU from 7.5 on with a driver from 580 on."),
                   capability / 10, capability % 10, driverVersion / 1000));
}

Compiler::Output Compiler::compile(const std::string& code, const std::string& file, Cache cache) const {
    const Nvrtc& nvrtc = *m_nvrtc;
    nvrtcProgram program = nullptr;
    nvrtc.require(nvrtc.nvrtcCreateProgram(&program, code.c_str(), file.c_str(), 0, nullptr, nullptr));
    const std::unique_ptr<nvrtcProgram, decltype(nvrtc.nvrtcDestroyProgram)> owner(&program, nvrtc.nvrtcDestroyProgram);
    const auto fetch = [&](auto getSize, auto get) {
        std::size_t size = 0;
        nvrtc.require(getSize(program, &size));
        std::string bytes(size, '\0');
        nvrtc.require(get(program, bytes.data()));
        return bytes;
    };

    const std::string target = "--gpu-architecture=" + m_architecture;
    const std::string headers = "--include-path=" + cudaHeaderFolder(nvrtc.library.folder() / "..").string();
    const std::string moreHeaders = headers + "/cccl";
    std::vector options{target.c_str(), headers.c_str(),        moreHeaders.c_str(),
                        "--std=c++17",  "--generate-line-info", "--ptxas-options=-v"};
    if (cache == Afresh && nvrtc.version() >= std::pair(12, 9)) // earlier ones have no cache
        options.push_back("--no-cache");
    const nvrtcResult result = nvrtc.nvrtcCompileProgram(program, static_cast<int>(options.size()), options.data());
    Output output{.log = fetch(nvrtc.nvrtcGetProgramLogSize, nvrtc.nvrtcGetProgramLog)};
    if (result != NVRTC_SUCCESS)
        throw Error(Text(LS_TEXT("Core", "%1 did not compile: %2"), file, complaintsIn(output.log)));
    output.ptx = fetch(nvrtc.nvrtcGetPTXSize, nvrtc.nvrtcGetPTX);
    if (makesCubins())
        output.cubin = fetch(nvrtc.nvrtcGetCUBINSize, nvrtc.nvrtcGetCUBIN);
    return output;
}

MachineCode Compiler::inspect(const KernelSource& source, bool withListing) const {
    const Translation translation = toCuda(source);
    const Output output = compile(translation.code, source.file, Afresh);
    MachineCode code = figuresInPtxasLog(output.log, translation.entry);
    if (withListing) {
        code.listing = disassembled(output.cubin, source.file);
        code.language = code.listing.empty() ? "PTX" : "SASS";
        if (code.listing.empty())
            code.listing = listingOfPtx(output.ptx);
    }
    return code;
}

} // namespace lanescope::cuda
