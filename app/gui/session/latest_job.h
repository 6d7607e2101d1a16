#pragma once

#include <QObject>
#include <functional>
#include <thread>

namespace lanescope {

/// Work in the background, such as compiling what the user types, of which only the latest matters.
class LatestJob : public QObject {
public:
    using Delivery = std::function<void()>;

    /// `work` runs on a thread. What it returns is then called on this one, unless the job has been replaced or
    /// cancelled.
    void start(const std::function<Delivery(const std::stop_token&)>& work);
    void cancel();

private:
    std::uint64_t m_request = 0;
    std::jthread m_thread;
};

} // namespace lanescope
