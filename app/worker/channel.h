#pragma once

#include "core/protocol/messages.h"
#include <condition_variable>
#include <cstdio>
#include <deque>
#include <mutex>

namespace lanescope {

/// A worker's end of the protocol. Its own threads send heartbeats and watch stdin, so the worker shows signs of life,
/// and dies with its lane, even while the main thread is inside a driver.
class Channel {
public:
    /// Takes over stdout and says hello. It lasts as long as the process, since its threads cannot be interrupted.
    static Channel& open();

    /// Waits for the next line; empty once stdin has closed.
    std::optional<std::string> receive();
    void send(const protocol::Reply& reply);

private:
    Channel();
    [[noreturn]] void readUntilClosed();
    [[noreturn]] void beat();

    std::mutex m_outputMutex;
    std::FILE* m_output;

    std::mutex m_inputMutex;
    std::condition_variable m_arrived;
    std::deque<std::string> m_lines;
    bool m_closed = false;
};

} // namespace lanescope
