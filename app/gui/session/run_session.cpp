#include "app/gui/session/run_session.h"

#include "app/gui/wording.h"
#include "core/run/scheduler.h"
#include "core/store/run_file.h"
#include "kernels/catalogue.h"

namespace lanescope {

void RunSession::start(const Plan& plan, RunDocument& document, const std::string& out) {
    if (m_running)
        return;
    Run run = beginRun(plan);
    const auto recorder = std::make_shared<RunRecorder>(
        run, plan, out, [this](const Text& warning) { post([this, warning] { emit warned(translated(warning)); }); });
    document.replace(std::move(run));
    m_running = true;
    emit runningChanged(true);

    // The end is posted last, and no run starts before it has arrived, so nothing stale can reach a later run.
    m_thread = std::jthread([this, plan, recorder, &document](const std::stop_token& stop) {
        const auto keep = [&](const Result& result) {
            recorder->add(result);
            post([&document, copy = result]() mutable { document.add(std::move(copy)); });
        };
        const auto report = [&](const Progress& progress) {
            post([this, progress] { emit progressChanged(progress); });
        };
        runPlan(plan, catalogue(), {.result = keep, .progress = report}, stop);
        recorder->end(stop.stop_requested());
        post([this, &document, stopped = stop.stop_requested(), file = qs(recorder->historyFile().string())] {
            document.flush();
            m_running = false;
            emit runningChanged(false);
            emit finished(stopped, file);
        });
    });
}

} // namespace lanescope
