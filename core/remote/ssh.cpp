#include "core/remote/ssh.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/platform/command.h"
#include "core/platform/host.h"
#include <fmt/format.h>
#include <regex>
#include <set>

namespace lanescope {
namespace {

constexpr int notInstalledStatus = 97;
constexpr int sshFailedStatus = 255;

std::string remoteFolder() {
    return fmt::format(R"("${{XDG_CACHE_HOME:-$HOME/.cache}}/lanescope/bundle-{}")", appVersion());
}

/// The login shell may be csh or fish, so it gets one quoted line for sh. Nothing that a user typed is in that line.
std::vector<std::string> throughSsh(const std::string& host, const std::string& script) {
    requireHosts({host});
    return {"ssh", "-T", "-oBatchMode=yes",       "-oConnectTimeout=8", "-oServerAliveInterval=5",
            "--",  host, "sh -c '" + script + "'"};
}

} // namespace

void requireHosts(const std::vector<std::string>& hosts) {
    constexpr std::size_t longest = 255;
    static const std::regex form(R"((\w[\w.-]*@)?\w[\w.-]*)");
    std::set<std::string> seen;
    for (const std::string& host : hosts) {
        if (host.size() > longest || !std::regex_match(host, form))
            throw UsageError(Text(LS_TEXT("Core", "\"%1\" is not [USER@]NAME, in letters, digits, dots and dashes. For "
                                                  "a port or an IPv6 address, add a Host to ~/.ssh/config."),
                                  host));
        if (!seen.insert(lowered(machineNameOf(host))).second)
            throw UsageError(Text(LS_TEXT("Core", "The machine \"%1\" is named twice."), machineNameOf(host)));
    }
}

std::string machineNameOf(std::string_view host) {
    return std::string(host.substr(host.find('@') + 1));
}

std::vector<std::string> remoteWorkerCommand(const std::string& host, Backend backend) {
    return throughSsh(
        host,
        fmt::format(
            R"(for cli in {}/bin/lanescope-cli lanescope-cli; do command -v "$cli" >/dev/null && exec "$cli" worker {}; done; exit {})",
            remoteFolder(), nameOf(backend), notInstalledStatus));
}

void explainRemoteExit(const std::string& host, std::optional<int> status, const std::string& lastWords) {
    const auto mentions = [&](std::string_view words) { return lastWords.find(words) != std::string::npos; };
    if (status == notInstalledStatus)
        throw NeedsBundle(Text(LS_TEXT("Core", "Lanescope is not installed on %1."), host));
    if (mentions("GLIBC_"))
        throw Error(
            Text(LS_TEXT("Core", "The C library of %1 is too old for this build. Build Lanescope there. It said: %2"),
                 host, lastWords));
    if (mentions("Exec format error"))
        throw Error(
            Text(LS_TEXT("Core", "%1 has another kind of processor than this build is for, %2. Build Lanescope there."),
                 host, processorFamily()));
    if (status == sshFailedStatus && (mentions("Permission denied") || mentions("Host key")))
        throw Unreachable(
            Text(LS_TEXT("Core", "\"ssh %1\" must work without asking anything. Try it in a terminal. It said: %2"),
                 host, lastWords));
    if (status == sshFailedStatus)
        throw Unreachable(Text(LS_TEXT("Core", "There is no link to %1. %2"), host, lastWords));
}

void deployBundle(const std::string& host, const std::filesystem::path& bundle, const std::stop_token& stop) {
    const std::string script = fmt::format(
        R"(set -e; [ `uname -m` = {} ] || {{ echo Exec format error >&2; exit 1; }}; to={}; new="$to.$$"; mkdir -p "$new"; )"
        R"(if tar -xzf - -C "$new" --strip-components=1 && "$new/bin/lanescope-cli" --version; )"
        R"(then rm -rf "$to"; mv "$new" "$to"; else rm -rf "$new"; exit 1; fi)",
        processorFamily(), remoteFolder());
    const CommandOutcome outcome = runToEnd(throughSsh(host, script), {.input = bundle}, stop);
    if (outcome.status == 0)
        return;
    explainRemoteExit(host, outcome.status, outcome.lastWords);
    throw Error(Text(LS_TEXT("Core", "Lanescope could not be copied to %1. %2"), host, outcome.lastWords));
}

} // namespace lanescope
