#pragma once

#include "core/model/plan.h"

namespace lanescope {

struct CheckupState {
    enum Ending { Running, Stopped, Ended };

    Run run;
    Ending ending = Running;
    Seconds elapsed = 0;
    std::size_t unreached = 0; ///< points for which there was no time
};

/// One page of plain English, however much went wrong.
std::string summaryOf(const CheckupState& state, const CheckupSetting& setting, Catalogue catalogue);

/// Whether something was checked, all of it was right, and no driver crashed.
bool isClean(const Run& run, const CheckupSetting& setting);

} // namespace lanescope
