#include "core/dialect/outline.h"
#include "core/lab/findings.h"
#include "tests/fuzz/fuzz.h"

void readUntrusted(std::string_view bytes) {
    using namespace lanescope;
    const auto has = [&](std::string_view part) { return bytes.find(part) != std::string_view::npos; };
    const UserKernel kernel{has("__global__") ? "k.cu" : has("layout") ? "k.comp" : "k.cl", std::string(bytes)};
    const KernelSource source{
        .file = kernel.file, .text = kernel.text, .entry = outlineOf(kernel).name, .sharedBytes = 64};
    findingsInOclgrindLog({}, kernel);
    toCuda(source);
    toOpenCl(source);
    toGlsl(source);
}
