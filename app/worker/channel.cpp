#include "app/worker/channel.h"
#include "core/model/version.h"
#include "core/platform/console.h"
#include <thread>

namespace lanescope {

using namespace std::chrono_literals;

Channel::Channel() : m_output(takeStandardOutput()) {
    send(protocol::Hello{.app = appVersion()});
    std::thread([this] { readUntilClosed(); }).detach();
    std::thread([this] { beat(); }).detach();
}

Channel& Channel::open() {
    static auto* const channel = new Channel;
    return *channel;
}

std::optional<std::string> Channel::receive() {
    std::unique_lock lock(m_inputMutex);
    m_arrived.wait(lock, [&] { return m_closed || !m_lines.empty(); });
    if (m_lines.empty())
        return std::nullopt;
    std::string line = std::move(m_lines.front());
    m_lines.pop_front();
    return line;
}

void Channel::send(const protocol::Reply& reply) {
    const std::string line = protocol::encode(reply) + '\n';
    const std::scoped_lock lock(m_outputMutex);
    std::fwrite(line.data(), 1, line.size(), m_output);
    std::fflush(m_output);
}

void Channel::readUntilClosed() {
    StandardInput input;
    for (bool open = true; open;) {
        auto line = input.readLine();
        open = line.has_value();
        const std::scoped_lock lock(m_inputMutex);
        if (line)
            m_lines.push_back(std::move(*line));
        m_closed = !open;
        m_arrived.notify_one();
    }
    // An idle worker now leaves in good order. One that is in a kernel would not, and nobody wants its result.
    std::this_thread::sleep_for(400ms);
    std::_Exit(0);
}

void Channel::beat() {
    for (;;) {
        std::this_thread::sleep_for(1s);
        send(protocol::Heartbeat{});
    }
}

} // namespace lanescope
