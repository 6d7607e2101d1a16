#include "core/platform/shared_library.h"

#include "core/model/text.h"
#include "core/platform/console.h"

#include "core/platform/files.h"
#include <dlfcn.h>

namespace lanescope {

std::optional<SharedLibrary> SharedLibrary::open(const std::string& name, int version) {
    const std::string file = "lib" + name + ".so." + std::to_string(version);
    const std::string toolkit = environmentValue("CUDA_HOME").value_or("/usr/local/cuda");
    for (const std::string& folder :
         {std::string(), toolkit + "/lib64/", toolkit + "/lib/", programFolder().string() + '/'})
        if (void* handle = dlopen((folder + file).c_str(), RTLD_NOW | RTLD_LOCAL))
            return SharedLibrary(handle, file);
    return std::nullopt;
}

void* SharedLibrary::symbol(const char* name) const {
    if (void* address = dlsym(m_handle, name))
        return address;
    throw Error(Text(LS_TEXT("Core", "%1 has no function %2; it is probably too old."), m_file, name));
}

} // namespace lanescope
