#pragma once

#include "core/run/point_queue.h"
#include <QFrame>

class QProgressBar;

namespace lanescope {

class DeviceScanner;
class ElidedLabel;
class RunQueue;
class RunSession;

/// Each backend's progress, along the bottom of the window. Nothing in it is animated, since that would take the cores
/// that are being measured.
class StatusStrip : public QFrame {
    Q_OBJECT

public:
    StatusStrip(const DeviceScanner& scanner, RunSession& session, const RunQueue& queue);

private:
    struct BackendWidgets {
        QProgressBar* bar;
        ElidedLabel* state;
    };

    void showIdle();
    void showEnd(bool stopped, std::size_t points);
    void showProgress(const Progress& progress);

    const DeviceScanner& m_scanner;
    const RunQueue& m_queue;
    std::map<Backend, BackendWidgets> m_backends;
    ElidedLabel* m_overall;
    std::size_t m_done = 0;
};

} // namespace lanescope
