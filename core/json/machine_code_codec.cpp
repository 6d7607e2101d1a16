#include "core/json/fields.h"
#include "core/model/machine_code.h"
#include "core/model/strings.h"
#include <ranges>

namespace lanescope {

Json toJson(const CompiledKernel& kernel) {
    const MachineCode& code = kernel.code;
    Json json = toJson(kernel.point);
    json.update({{"name", kernel.name},
                 {"file", kernel.file},
                 {"shape", kernel.shape},
                 {"status", nameOf(kernel.status())},
                 {"registers", orNull(code.registers)},
                 {"spill_bytes", orNull(code.spillBytes)},
                 {"local_bytes", orNull(code.localBytes)}});
    writeReason(json, kernel.refusal ? &kernel.refusal->reason : nullptr);
    if (!code.listing.empty())
        json.update({{"language", code.language},
                     {"listing", join(code.listing, "\n", &ListingLine::text)},
                     {"listing_lines", listOf(code.listing, std::mem_fn(&ListingLine::sourceLine))}});
    return json;
}

CompiledKernel compiledKernelFromJson(const Json& json) {
    CompiledKernel kernel{.point = pointFromJson(json),
                          .file = field<std::string>(json, "file"),
                          .name = field<std::string>(json, "name"),
                          .shape = field<std::string>(json, "shape"),
                          .code = MachineCode{optionalField<std::uint64_t>(json, "registers"),
                                              optionalField<std::uint64_t>(json, "spill_bytes"),
                                              optionalField<std::uint64_t>(json, "local_bytes"),
                                              field<std::string>(json, "language", "")}};
    if (const auto status = field<Status>(json, "status"); status != Status::Ok)
        kernel.refusal = NotPassed{status, readReason(json)};
    const auto text = field<std::string>(json, "listing", "");
    const auto sourceLines = field<std::vector<int>>(json, "listing_lines", {});
    for (std::size_t i = 0; const auto line : std::views::split(text, '\n'))
        kernel.code.listing.push_back({{line.begin(), line.end()}, i < sourceLines.size() ? sourceLines[i++] : 0});
    return kernel;
}

std::string kernelsDocument(std::span<const CompiledKernel> kernels, Backend api) {
    const auto describe = [api](const CompiledKernel& kernel) {
        Json json = toJson(kernel);
        for (const char* key : {"device", "seed", "reason_text"})
            json.erase(key);
        json.update({{"target", kernel.point.device}, {"api", nameOf(api)}});
        return json;
    };
    return toDocument({{"kernels", listOf(kernels, describe)}});
}

} // namespace lanescope
