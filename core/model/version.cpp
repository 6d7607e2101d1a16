#include "core/model/version.h"

namespace lanescope {

const char* appVersion() {
    return LANESCOPE_VERSION;
}

} // namespace lanescope
