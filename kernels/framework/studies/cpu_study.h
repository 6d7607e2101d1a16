#pragma once

#include "kernels/framework/registry.h"
#include "kernels/framework/studies/native_kernels.h"
#include "kernels/framework/studies/recipe.h"

namespace lanescope::studies {

std::unique_ptr<Trial> onCpu(const TrialRequest& request, const Study& study, const NativeKernels& kernels);

} // namespace lanescope::studies
