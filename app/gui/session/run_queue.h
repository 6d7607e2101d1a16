#pragma once

#include "app/arguments/suite.h"
#include <QObject>

namespace lanescope {

class DeviceScanner;
class RunDocument;
class RunSession;

struct QueuedRun {
    enum State { Waiting, Running, Done, Failed, Stopped };

    SuiteRun run;
    State state = Waiting;
    Text trouble;
};

/// Runs that wait their turn. Their results gather in one document, and in the end in one file of the history.
class RunQueue : public QObject {
    Q_OBJECT

public:
    RunQueue(const DeviceScanner& scanner, RunSession& session);

    void setDocument(RunDocument& document);
    const std::vector<QueuedRun>& runs() const { return m_runs; }
    bool isActive() const { return m_active; }

    /// If something is running, the queue follows it by itself. Throws a UsageError if there would be too many.
    void add(const std::vector<SuiteRun>& runs);
    /// The one that is running cannot be removed.
    void remove(std::size_t index);
    void clear();
    void exchange(std::size_t first, std::size_t second);
    /// From the one that was stopped, or the first that waits. If there is neither, they all run again.
    void start();

signals:
    void changed();
    /// `points` counts those of all its runs.
    void finished(bool stopped, std::size_t points);
    void warned(const QString& message);

private:
    void advance();
    void noteEnd(bool stopped, const QString& historyFile);
    void finish(bool stopped);
    void resume();

    /// What was whole when the queue was stopped.
    struct Pause {
        std::string runId;
        std::size_t results = 0;
        Plan suite;
    };

    const DeviceScanner& m_scanner;
    RunSession& m_session;
    RunDocument* m_document = nullptr;
    std::vector<QueuedRun> m_runs;
    bool m_active = false;
    bool m_partRunning = false;
    std::size_t m_resultsBefore = 0; ///< in the document, when the running part began
    Plan m_suite;                    ///< what has been started so far
    Plan m_suiteBefore;              ///< the same, without the running part
    std::optional<Pause> m_pause;
    std::vector<std::filesystem::path> m_partFiles;
};

} // namespace lanescope
