#include "core/store/kernel_file.h"
#include "core/dialect/outline.h"
#include "core/platform/files.h"
#include "core/store/text_decoding.h"

namespace lanescope {

UserKernel readKernel(const std::filesystem::path& path) {
    if (!languageOf(path.filename().string()))
        throw UsageError(Text(
            LS_TEXT("Core", "The name \"%1\" does not say which language it is in. End it in one of: .cl, .cu, .comp."),
            path.string()));
    return {path.filename().string(),
            replaced(replaced(decodeText(readFile(path, longestKernelFile), path.string()), "\r\n", "\n"), "\r", "\n")};
}

} // namespace lanescope
