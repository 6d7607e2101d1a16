#include "app/gui/session/latest_job.h"

namespace lanescope {

void LatestJob::cancel() {
    ++m_request;
    m_thread.request_stop();
}

void LatestJob::start(const std::function<Delivery(const std::stop_token&)>& work) {
    cancel();
    // The new thread waits for the old, so that the GUI thread need not.
    m_thread =
        std::jthread([this, work, request = m_request, previous = std::move(m_thread)](const std::stop_token& stop) {
            const auto deliver = [this, request, delivery = work(stop)] {
                if (request == m_request)
                    delivery();
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
}

} // namespace lanescope
