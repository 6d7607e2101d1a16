#pragma once

#include <optional>
#include <span>
#include <string>

namespace lanescope::cuda {

/// For a GPU of this compute capability (90 for 9.0): its own `sm_` if NVRTC knows it, so that no PTX meets an older
/// driver; else the newest `compute_` below it. Empty for a GPU that is too old.
std::optional<std::string> chooseArchitecture(int capability, std::span<const int> supported);

/// "NVRTC 13", if compile() would find one.
std::optional<std::string> findCompiler(int capability, int driverVersion);

/// A cubin or PTX, from NVRTC 12 or 13. It needs no GPU. `driverVersion` is as cuDriverGetVersion gives it.
/// Throws an `unsupported` Refusal if no NVRTC suits, and an Error with the log if the code does not compile.
/// `report` gets the assembler's account of registers and spills.
std::string compile(const std::string& code, const std::string& file, int capability, int driverVersion,
                    std::string* report = nullptr);

} // namespace lanescope::cuda
