#pragma once

#include "kernels/framework/registry.h"
#include "kernels/framework/studies/recipe.h"

namespace lanescope::studies {

std::unique_ptr<Trial> onDevice(const TrialRequest& request, const Study& study);

} // namespace lanescope::studies
