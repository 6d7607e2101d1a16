// A stand-in for libnvrtc that compiles for the host. Its "cubin" is the target's name and the path of a shared
// library.
//
// STANDIN_CACHE is the folder for those libraries. Like the real one, it compiles nothing unless the system's loader
// finds its library of built-ins by name.

#include <algorithm>
#include <array>
#include <cstring>
#include <dlfcn.h>
#include <filesystem>
#include <fstream>
#include <nvrtc.h>
#include <regex>
#include <spawn.h>
#include <sstream>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

struct _nvrtcProgram { // NOLINT(bugprone-reserved-identifier): nvrtc.h names it
    std::string source;
    std::string name;
    std::string log;
    std::string image;
};

namespace {
namespace fs = std::filesystem;

constexpr std::array architectures{61, 75, 80, 86, 90};

std::string read(const fs::path& path) {
    return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
}

std::string hashOf(const std::string& text) {
    return std::to_string(std::hash<std::string>()(text));
}

/// Empty if the source has no kernel in the form that the dialect prints.
std::string forHost(const std::string& source) {
    std::smatch kernel;
    if (!std::regex_search(source, kernel, std::regex(R"(__global__ void __launch_bounds__\((\d+).*?\) (\w+) ?\()")))
        return {};
    const std::regex readsRegister(R"re(asm volatile\("mov\.u32 %0, %%(\w+);" : "=r"\((\w+)\)\))re");
    const bool hasBarrier = std::regex_search(source, std::regex("__syncthreads|__shfl"));
    std::ostringstream text;
    text << read(fs::path(STANDIN_SOURCES) / "device_runtime.inc")
         << std::regex_replace(source, readsRegister, "$2 = standinModule.specialRegister(\"$1\")")
         << "standin::Module standinModule = {\"" << kernel[2] << "\", [](void** values) { standin::call(" << kernel[2]
         << ", values); }, " << kernel[1] << ", " << hasBarrier
         << ", __start_standin_shared, __stop_standin_shared};\n";
    return text.str();
}

bool compileForHost(const fs::path& source, const fs::path& library) {
    std::vector<std::string> words{STANDIN_COMPILER,
                                   "-std=c++20",
                                   "-O1",
                                   "-w",
                                   "-fwrapv",
                                   "-fno-strict-aliasing",
                                   "-shared",
                                   "-fPIC",
                                   "-fsanitize=kernel-address,bounds-strict,alignment",
                                   "--param=asan-instrumentation-with-call-threshold=0",
                                   "--param=asan-globals=0",
                                   "--param=asan-stack=0",
                                   "-I",
                                   STANDIN_SOURCES,
                                   source,
                                   "-o",
                                   library,
                                   "-Wl,-Bsymbolic",
                                   "-nodefaultlibs",
                                   "-lm",
                                   "-lc",
                                   "-lgcc"};
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    pid_t child = 0;
    int status = 1;
    return posix_spawnp(&child, STANDIN_COMPILER, nullptr, nullptr, argv.data(), environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

/// Empty if it does not compile.
fs::path cachedLibrary(const std::string& text) {
    const char* cache = std::getenv("STANDIN_CACHE");
    const fs::path folder = cache != nullptr ? cache : fs::temp_directory_path() / "lanescope-standin";
    fs::path library = folder / (hashOf(text + read(fs::path(STANDIN_SOURCES) / "module_abi.h")) + ".so");
    if (fs::exists(library))
        return library;
    fs::create_directories(folder);
    const std::string draft = folder / std::to_string(getpid());
    std::ofstream(draft + ".cpp") << text;
    if (!compileForHost(draft + ".cpp", draft + ".so"))
        return {};
    fs::remove(draft + ".cpp");
    fs::rename(draft + ".so", library);
    return library;
}

nvrtcResult give(const std::string& text, char* to) {
    std::memcpy(to, text.c_str(), text.size() + 1);
    return NVRTC_SUCCESS;
}

nvrtcResult give(std::size_t size, std::size_t* to) {
    *to = size;
    return NVRTC_SUCCESS;
}

} // namespace

const char* nvrtcGetErrorString(nvrtcResult result) {
    return result == NVRTC_SUCCESS ? "NVRTC_SUCCESS" : "NVRTC_ERROR";
}

nvrtcResult nvrtcVersion(int* major, int* minor) {
    *major = 13;
    *minor = 99;
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetNumSupportedArchs(int* count) {
    *count = architectures.size();
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetSupportedArchs(int* all) {
    std::ranges::copy(architectures, all);
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcCreateProgram(nvrtcProgram* program, const char* source, const char* name, int, const char* const*,
                               const char* const*) {
    *program = new _nvrtcProgram{source, name, {}, {}};
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcDestroyProgram(nvrtcProgram* program) {
    delete *program;
    *program = nullptr;
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcCompileProgram(nvrtcProgram program, int count, const char* const* options) {
    std::string target;
    for (int i = 0; i < count; ++i)
        if (std::cmatch match;
            std::regex_match(options[i], match, std::regex(R"(--gpu-architecture=((sm|compute)_(\d+)))")))
            target = std::ranges::count(architectures, std::stoi(match[3])) > 0 ? match.str(1) : "";
    if (target.empty())
        return NVRTC_ERROR_INVALID_OPTION;
    if (dlopen("libnvrtc-builtins.so.13.99", RTLD_NOW) == nullptr) {
        program->log = "nvrtc: error: failed to open libnvrtc-builtins.so.13.99.";
        return NVRTC_ERROR_BUILTIN_OPERATION_FAILURE;
    }
    const std::string text = forHost(program->source);
    const fs::path library = text.empty() ? fs::path() : cachedLibrary(text);
    if (library.empty()) {
        program->log = "the host compiler refused it";
        return NVRTC_ERROR_COMPILATION;
    }
    program->image = target + ' ' + library.string();
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram program, size_t* size) {
    return give(program->log.size() + 1, size);
}

nvrtcResult nvrtcGetProgramLog(nvrtcProgram program, char* log) {
    return give(program->log, log);
}

/// As in NVRTC, a virtual architecture has no cubin.
nvrtcResult nvrtcGetCUBINSize(nvrtcProgram program, size_t* size) {
    return give(program->image.starts_with("sm_") ? program->image.size() + 1 : 0, size);
}

nvrtcResult nvrtcGetCUBIN(nvrtcProgram program, char* cubin) {
    return program->image.starts_with("sm_") ? give(program->image, cubin) : NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetPTXSize(nvrtcProgram program, size_t* size) {
    return give(program->image.size() + 1, size);
}

nvrtcResult nvrtcGetPTX(nvrtcProgram program, char* ptx) {
    return give(program->image, ptx);
}
