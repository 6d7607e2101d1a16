// An OpenCL or Vulkan driver that gets no further than being loaded.
#include <cstdlib>
#include <unistd.h>

[[noreturn]] void aborts() {
    std::abort();
}

[[noreturn]] void sleeps() {
    for (;;)
        pause();
}

[[gnu::constructor]] void load() {
    FAULT();
}
