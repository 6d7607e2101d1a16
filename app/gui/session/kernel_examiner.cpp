#include "app/gui/session/kernel_examiner.h"

namespace lanescope {

void KernelExaminer::cancel() {
    ++m_request;
    m_thread.request_stop();
}

void KernelExaminer::examine(const UserKernel& kernel, const std::function<Values()>& params) {
    cancel();
    // The new thread waits for the old, so that the GUI thread need not.
    m_thread =
        std::jthread([=, this, request = m_request, previous = std::move(m_thread)](const std::stop_token& stop) {
            Examination examination;
            try {
                examination = lanescope::examine(kernel, params(), stop);
            } catch (const Error& error) {
                examination.diagnostics = diagnosticsIn(error.what());
            }
            const auto deliver = [=, this] {
                if (request == m_request)
                    emit examined(examination);
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
}

} // namespace lanescope
