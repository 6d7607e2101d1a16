// Built once for each backend, with LANESCOPE_DRIVER naming the one that it links.

#include "app/worker/worker.h"
#include "kernels/catalogue.h"
#include "kernels/framework/registry.h"

namespace lanescope {
Driver LANESCOPE_DRIVER();
}

int main() {
    using namespace lanescope;
    return serve(LANESCOPE_DRIVER(), catalogue(), Registration::makeTrial);
}
