#include "kernels/framework/kernel_files.h"
#include "core/model/text.h"
#include <algorithm>

namespace lanescope {

std::string_view kernelText(std::string_view path) {
    const auto found = std::ranges::find(kernelFiles(), path, &KernelFile::path);
    if (found == kernelFiles().end())
        throw Error(Text(LS_TEXT("Core", "There is no kernel file %1."), path));
    return found->text;
}

} // namespace lanescope
