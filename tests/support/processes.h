#pragma once

#include <vector>

namespace lanescope::test {

std::vector<int> childrenOf(long long parent);
bool isRunning(int pid);

} // namespace lanescope::test
