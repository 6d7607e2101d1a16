#include "core/platform/command.h"
#include "core/model/strings.h"
#include "core/model/text.h"
#include "core/platform/child_process.h"
#include <unistd.h>

namespace lanescope {

CommandOutcome runToEnd(const std::vector<std::string>& command, const CommandSetting& setting,
                        const std::stop_token& stop) {
    std::vector<std::string> words{"sh",
                                   "-c",
                                   R"(cd "$1" && exec <"$2" && shift 2 && exec "$@")" +
                                       std::string(setting.mergesErrors ? " 2>&1" : ""),
                                   "sh",
                                   std::filesystem::absolute(setting.folder),
                                   std::filesystem::absolute(setting.input)};
    words.insert(words.end(), command.begin(), command.end());
    ChildProcess process(words);
    CommandOutcome outcome;
    for (;;) {
        auto line = process.readLine(std::chrono::milliseconds(50));
        if (stop.stop_requested())
            process.kill();
        if (!line && process.outputEnded())
            break;
        if (line && outcome.lines.size() < setting.mostLines)
            outcome.lines.push_back(std::move(*line));
    }
    outcome.status = process.exitStatus();
    outcome.lastWords = process.lastErrorLine();
    return outcome;
}

std::string shellQuoted(const std::string& word) {
    return '\'' + replaced(word, "'", R"('\'')") + '\'';
}

void replaceProcess(const std::string& program) {
    execl(program.c_str(), program.c_str(), nullptr);
    throw Error(Text(LS_TEXT("Core", "Cannot start %1: %2."), program, std::generic_category().message(errno)));
}

} // namespace lanescope
