#pragma once

#include "app/gui/session/run_document.h"
#include "core/run/agenda.h"

#include <thread>

namespace lanescope {

/// Runs one plan at a time in the background. Only values cross to the GUI thread, which never waits for a device.
class RunSession : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    bool isRunning() const { return m_running; }

    /// Fills `document`, and writes the run file to `out` too if given. Throws a UsageError if `out` cannot be created.
    void start(const Plan& plan, RunDocument& document, const std::string& out = {});
    void stop() { m_thread.request_stop(); }

signals:
    void runningChanged(bool running);
    void progressChanged(const lanescope::Progress& progress);
    void warned(const QString& message);

    /// `historyFile` is empty if the run could not be kept.
    void finished(bool stopped, const QString& historyFile);

private:
    template <class Call>
    void post(Call call) {
        QMetaObject::invokeMethod(this, std::move(call), Qt::QueuedConnection);
    }

    bool m_running = false;
    std::jthread m_thread;
};

} // namespace lanescope
