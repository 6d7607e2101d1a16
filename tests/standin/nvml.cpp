// A stand-in for libnvidia-ml.so.1. It knows the stand-in's card only if STANDIN_THROTTLED is set, and then says that
// it is too hot. It lacks the calls that are not here, as an old driver would.

#include <cstdlib>
#include <string_view>

namespace {

constexpr int notFound = 6;

template <class T>
int tell(T* place, T value) {
    *place = value;
    return 0;
}

} // namespace

extern "C" {

int nvmlInit_v2() {
    return 0;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char* busId, void** handle) {
    return std::getenv("STANDIN_THROTTLED") != nullptr && std::string_view(busId) == "0000:00:00.0"
               ? tell(handle, static_cast<void*>(handle))
               : notFound;
}

int nvmlDeviceGetClockInfo(void* /*card*/, int /*clock*/, unsigned* megahertz) {
    return tell(megahertz, 1200U);
}

int nvmlDeviceGetMaxClockInfo(void* /*card*/, int /*clock*/, unsigned* megahertz) {
    return tell(megahertz, 1800U);
}

int nvmlDeviceGetTemperature(void* /*card*/, int /*sensor*/, unsigned* celsius) {
    return tell(celsius, 88U);
}

int nvmlDeviceGetCurrentClocksThrottleReasons(void* /*card*/, unsigned long long* reasons) {
    return tell(reasons, 0x20ULL);
}
}
