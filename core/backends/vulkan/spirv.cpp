#include "core/backends/vulkan/spirv.h"
#include "core/model/strings.h"
#include "core/model/text.h"
#include <climits>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

namespace lanescope::vulkan {

std::vector<std::uint32_t> compileGlsl(const std::string& code, const std::string& file) {
    [[maybe_unused]] static const bool initialised = glslang::InitializeProcess();
    TBuiltInResource resources = *GetDefaultResources();
    resources.maxComputeWorkGroupSizeX = resources.maxComputeWorkGroupSizeY = INT_MAX; // the device decides

    const char* text = code.c_str();
    glslang::TShader shader(EShLangCompute);
    shader.setStrings(&text, 1);
    shader.setEnvInput(glslang::EShSourceGlsl, EShLangCompute, glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
    const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules); // NOLINT(*EnumCast*): flags
    if (!shader.parse(&resources, 450, false, rules))
        throw Error(Text(LS_TEXT("Core", "%1 did not compile: %2"), file, trimmed(shader.getInfoLog())));

    glslang::TProgram program;
    program.addShader(&shader);
    if (!program.link(rules))
        throw Error(Text(LS_TEXT("Core", "%1 did not compile: %2"), file, trimmed(program.getInfoLog())));
    std::vector<std::uint32_t> words;
    glslang::GlslangToSpv(*program.getIntermediate(EShLangCompute), words);
    return words;
}

} // namespace lanescope::vulkan
