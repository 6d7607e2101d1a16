#include "core/store/csv.h"
#include "core/store/run_file.h"
#include "tests/fuzz/fuzz.h"

void readUntrusted(std::string_view bytes) {
    lanescope::resultsCsv(lanescope::parseRun(bytes, "x").run);
}
