#include "app/gui/session/run_queue.h"
#include "app/gui/base/wording.h"
#include "app/gui/session/device_scanner.h"
#include "app/gui/session/run_session.h"
#include "core/store/history.h"
#include "core/store/run_file.h"
#include "kernels/catalogue.h"

namespace lanescope {

RunQueue::RunQueue(const DeviceScanner& scanner, RunSession& session) : m_scanner(scanner), m_session(session) {
    connect(&session, &RunSession::finished, this, &RunQueue::noteEnd);
    // Queued, so that everyone has heard of one run's end before the next begins.
    connect(&session, &RunSession::runningChanged, this, &RunQueue::advance, Qt::QueuedConnection);
    connect(&scanner, &DeviceScanner::finished, this, &RunQueue::advance);
}

void RunQueue::setDocument(RunDocument& document) {
    m_document = &document;
}

void RunQueue::add(const std::vector<SuiteRun>& runs) {
    if (m_runs.size() + runs.size() > mostRunsInSuite)
        throw UsageError(Text(LS_TEXT("Core", "A suite holds at most %1 runs"), mostRunsInSuite));
    for (const SuiteRun& run : runs)
        m_runs.push_back({run});
    if (m_session.isRunning())
        start();
    emit changed();
}

void RunQueue::remove(std::size_t index) {
    if (m_runs.at(index).state != QueuedRun::Running)
        m_runs.erase(m_runs.begin() + static_cast<std::ptrdiff_t>(index));
    emit changed();
}

void RunQueue::clear() {
    std::erase_if(m_runs, [](const QueuedRun& each) { return each.state != QueuedRun::Running; });
    emit changed();
}

void RunQueue::exchange(std::size_t first, std::size_t second) {
    std::swap(m_runs.at(first), m_runs.at(second));
    emit changed();
}

void RunQueue::start() {
    if (m_runs.empty() || std::exchange(m_active, true))
        return;
    const bool isOver = std::ranges::all_of(
        m_runs, [](const QueuedRun& each) { return each.state == QueuedRun::Done || each.state == QueuedRun::Failed; });
    for (QueuedRun& each : m_runs)
        if (isOver || each.state == QueuedRun::Stopped)
            each = {each.run};
    if (!isOver)
        resume();
    m_pause.reset();
    // A run that is on the page already stays there, as the first part.
    if (const Plan* plan = m_session.planFilling(*m_document); plan != nullptr && plan->purpose == Purpose::Benchmark) {
        for (const Plan& part : plan->parts.empty() ? std::vector{*plan} : plan->parts)
            m_suite.addPart(part);
        m_partRunning = true;
    }
    advance();
    emit changed();
}

void RunQueue::resume() {
    if (!m_pause || m_pause->runId != m_document->run().id || m_session.isRunning())
        return;
    Run kept = m_document->run();
    kept.results.resize(m_pause->results); // the history still has those of the run that was stopped
    kept.leftOut.clear();
    m_suite = m_pause->suite;
    m_document->replace(std::move(kept));
}

void RunQueue::advance() {
    if (!m_active || m_session.isRunning() || !m_scanner.pending().empty())
        return;
    for (QueuedRun& next : m_runs) {
        if (next.state != QueuedRun::Waiting)
            continue;
        try {
            Plan plan = makePlan(next.run.request, catalogue(), m_scanner.inventory());
            plan.probes = ceilingProbes();
            m_suite.parts.empty() ? m_session.start(plan, *m_document) : m_session.append(plan, *m_document);
            m_suiteBefore = m_suite;
            m_suite.addPart(plan);
            m_resultsBefore = m_document->run().results.size();
            m_partRunning = true;
            next.state = QueuedRun::Running;
            emit changed();
            return;
        } catch (const Error& error) {
            next = {next.run, QueuedRun::Failed, error.text()};
            m_suite.leftOut.push_back(next.run.leftOutFor(error.text()));
        }
    }
    finish(false);
}

void RunQueue::noteEnd(bool stopped, const QString& historyFile) {
    if (std::exchange(m_partRunning, false) && !historyFile.isEmpty())
        m_partFiles.emplace_back(historyFile.toStdString());
    if (const auto ended = std::ranges::find(m_runs, QueuedRun::Running, &QueuedRun::state); ended != m_runs.end()) {
        if (stopped)
            m_pause = {m_document->run().id, m_resultsBefore, m_suiteBefore};
        const auto results = std::span(m_document->run().results).subspan(m_resultsBefore);
        auto bad = std::ranges::find_if(results, isFault, &Result::status);
        if (bad == results.end() && std::ranges::all_of(results, &Result::reason))
            bad = results.begin();
        ended->state = stopped ? QueuedRun::Stopped : bad != results.end() ? QueuedRun::Failed : QueuedRun::Done;
        ended->trouble = bad != results.end() ? *bad->reason() : Text();
    }
    if (stopped && m_active)
        finish(true);
    emit changed();
}

void RunQueue::finish(bool stopped) {
    m_active = false;
    const Plan suite = std::exchange(m_suite, {});
    const std::vector<std::filesystem::path> partFiles = std::exchange(m_partFiles, {});
    emit changed();
    if (suite.parts.empty() && !suite.leftOut.empty())
        emit warned(translated(suite.leftOut.front()));
    if (suite.parts.empty() || suite.parts.size() + suite.leftOut.size() == 1)
        return;

    emit finished(stopped, m_document->run().results.size());
    m_document->extend({.leftOut = suite.leftOut});
    Run whole = m_document->run();
    whole.id = beginRun(suite).id;
    RunRecorder recorder(whole, suite, {}, [this](const Text& warning) { emit warned(translated(warning)); });
    for (const Result& result : whole.results)
        recorder.add(result);
    recorder.end(stopped);
    std::error_code kept; // a part that stays does no harm
    for (const std::filesystem::path& file : partFiles)
        if (!recorder.historyFile().empty() && runName(file).empty())
            std::filesystem::remove(file, kept);
}

} // namespace lanescope
