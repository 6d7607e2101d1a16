#include "app/gui/shell/status_strip.h"
#include "app/gui/base/wording.h"
#include "app/gui/session/device_scanner.h"
#include "app/gui/session/run_queue.h"
#include "app/gui/session/run_session.h"
#include "app/gui/widgets/parts.h"
#include "core/model/sizes.h"
#include <QProgressBar>
#include <QtMath>
#include <algorithm>

namespace lanescope {

StatusStrip::StatusStrip(const DeviceScanner& scanner, RunSession& session, const RunQueue& queue)
    : m_scanner(scanner), m_queue(queue), m_overall(new ElidedLabel({}, "muted")) {
    auto* row = makeLayout<QHBoxLayout>(withRole(this, "statusbar"), {14, 1, 10, 1}, 8);
    for (const Backend backend : allValues<Backend>()) {
        const BackendWidgets widgets{new QProgressBar, new ElidedLabel({}, "muted")};
        widgets.bar->setObjectName("progress " + qs(nameOf(backend)));
        widgets.bar->setAccessibleName(tr("Progress of %1").arg(qs(titleOf(backend))));
        widgets.bar->setTextVisible(false);
        widgets.bar->setFixedWidth(44);
        widgets.state->setMaximumWidth(190);
        row->addWidget(makeLabel(qs(titleOf(backend)), "section"));
        row->addWidget(widgets.bar);
        row->addWidget(widgets.state, 1);
        m_backends[backend] = widgets;
    }
    QPushButton* stop = makeButton(tr("Stop"), "stopAnywhere", "link");
    QSizePolicy keepsItsPlace = stop->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    stop->setSizePolicy(keepsItsPlace);
    stop->hide();
    m_overall->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(m_overall, 3);
    row->addWidget(stop);

    connect(stop, &QPushButton::clicked, &session, &RunSession::stop);
    connect(&session, &RunSession::runningChanged, stop, &QWidget::setVisible);
    connect(&session, &RunSession::progressChanged, this, &StatusStrip::showProgress);
    connect(&scanner, &DeviceScanner::changed, this, &StatusStrip::showIdle);
    connect(&session, &RunSession::finished, this, [this](bool stopped, const QString& file) {
        showIdle();
        showEnd(stopped, m_done);
        m_overall->setToolTip(file.isEmpty() ? "" : plainTip(tr("Kept as %1").arg(file)));
    });
    connect(&queue, &RunQueue::finished, this, &StatusStrip::showEnd, Qt::QueuedConnection); // after its last run's
}

void StatusStrip::showEnd(bool stopped, std::size_t points) {
    m_overall->setFullText((stopped ? tr("Stopped · points: %1") : tr("Finished · points: %1")).arg(points));
    m_overall->setToolTip({});
}

void StatusStrip::showIdle() {
    for (const auto& [backend, widgets] : m_backends) {
        const bool present = std::ranges::count(m_scanner.inventory().devices, backend, &DeviceInfo::backend) > 0;
        widgets.bar->hide();
        widgets.state->setFullText(m_scanner.pending().contains(backend) ? tr("looking…")
                                   : present                             ? tr("ready")
                                                                         : tr("unavailable"));
    }
}

void StatusStrip::showProgress(const Progress& progress) {
    for (const auto& [backend, now] : progress.backends) {
        const BackendWidgets& widgets = m_backends.at(backend);
        widgets.bar->setRange(0, static_cast<int>(now.total));
        widgets.bar->setValue(static_cast<int>(now.done));
        widgets.bar->show();
        widgets.state->setFullText(now.running ? qs(now.running->variant + ' ' + formatSize(now.running->size))
                                   : now.done == now.total ? tr("done")
                                                           : tr("waiting"));
    }
    m_done = progress.done();
    const QString count = tr("%1 of %2").arg(m_done).arg(progress.total());
    QString text = !progress.measuringLimitsOf.empty()
                       ? tr("Measuring the limits of %1")
                             .arg(DeviceNames(m_scanner.inventory().devices)(progress.measuringLimitsOf))
                   : progress.remaining ? tr("%1, about %2 s left").arg(count).arg(qCeil(*progress.remaining))
                                        : count;
    const auto queued =
        static_cast<std::size_t>(std::ranges::count(m_queue.runs(), QueuedRun::Waiting, &QueuedRun::state));
    if (const std::size_t waiting = progress.parts - progress.part + (m_queue.isActive() ? queued : 0); waiting > 0)
        text += " · " + tr("runs to come: %1").arg(waiting);
    m_overall->setFullText(text);
}

} // namespace lanescope
