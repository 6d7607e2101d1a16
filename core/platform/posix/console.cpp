#include "core/platform/console.h"
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <system_error>
#include <unistd.h>

namespace lanescope {
namespace {

std::atomic<bool> interrupted;

} // namespace

std::FILE* takeStandardOutput() {
    std::FILE* copy = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3), "w");
    if (copy == nullptr)
        throw std::system_error(errno, std::generic_category(), "stdout");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return copy;
}

std::optional<std::string> StandardInput::readLine() {
    while (m_received.find('\n') == std::string::npos) {
        std::array<char, 4096> chunk{};
        const auto count = read(STDIN_FILENO, chunk.data(), chunk.size());
        if (count > 0)
            m_received.append(chunk.data(), static_cast<std::size_t>(count));
        else if (count == 0 || errno != EINTR)
            return std::nullopt;
    }
    std::string line = m_received.substr(0, m_received.find('\n'));
    m_received.erase(0, line.size() + 1);
    return line;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void reserveStandardStreams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY); // takes the lowest free number
}

void catchInterrupts() {
    std::signal(SIGPIPE, [](int) {}); // unlike SIG_IGN, children do not inherit this
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { interrupted = true; });
}

bool interruptRequested() {
    return interrupted;
}

std::optional<std::string> environmentValue(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0')
        return std::nullopt;
    return value;
}

void setEnvironment(const char* name, const std::string& value) {
    setenv(name, value.c_str(), 1);
}

void setEnvironmentDefault(const char* name, const std::string& value) {
    setenv(name, value.c_str(), 0);
}

bool hasDisplay() {
    return environmentValue("DISPLAY") || environmentValue("WAYLAND_DISPLAY") || environmentValue("QT_QPA_PLATFORM");
}

} // namespace lanescope
