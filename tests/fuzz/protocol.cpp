#include "core/protocol/messages.h"
#include "tests/fuzz/fuzz.h"

void readUntrusted(std::string_view bytes) {
    using namespace lanescope::protocol;
    try {
        encode(decodeRequest(bytes));
    } catch (const lanescope::Error&) {
        encode(decodeReply(bytes));
    }
}
