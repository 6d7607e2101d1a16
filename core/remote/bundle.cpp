#include "core/remote/bundle.h"
#include "core/model/text.h"
#include "core/platform/command.h"
#include "core/platform/console.h"
#include "core/platform/files.h"

namespace lanescope {

void writeBundle(const std::filesystem::path& archive, const std::stop_token& stop) {
    if (const auto given = environmentValue("LANESCOPE_BUNDLE")) {
        replaceFile(archive, readFile(*given));
        return;
    }
    const CommandOutcome outcome =
        runToEnd({helperFolder() / "lanescope-bundle", std::filesystem::absolute(archive)}, {}, stop);
    if (outcome.status != 0)
        throw Error(Text(LS_TEXT("Core", "The headless bundle could not be packed. %1"), outcome.lastWords));
}

} // namespace lanescope
