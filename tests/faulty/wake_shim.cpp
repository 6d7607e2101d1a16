// Mesa's shim for a GPU's kernel driver starts at the first call that it intercepts, and is not ready for two threads
// to make that call at once. Preloaded after it, this makes the call before there are any.

#include <array>
#include <unistd.h>

[[gnu::constructor]] void wakeShim() {
    std::array<char, 1> target{};
    [[maybe_unused]] const auto length = readlink("/proc/self/exe", target.data(), target.size());
}
