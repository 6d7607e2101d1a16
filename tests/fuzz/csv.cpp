#include "core/store/csv.h"
#include "core/store/csv_import.h"
#include "core/store/text_decoding.h"
#include "tests/fuzz/fuzz.h"

void readUntrusted(std::string_view bytes) {
    for (const lanescope::Run& run : lanescope::parseResultsCsv(lanescope::decodeText(bytes, "x").text, "x"))
        lanescope::resultsCsv(run);
}
