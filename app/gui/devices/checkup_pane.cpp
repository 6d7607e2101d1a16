#include "app/gui/devices/checkup_pane.h"
#include "app/gui/widgets/parts.h"
#include <QDesktopServices>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QUrl>

namespace lanescope {

CheckupPane::CheckupPane()
    : m_summary(withRole(new QPlainTextEdit, "report")),
      m_place(new ElidedLabel({}, "muted")),
      m_open(makeButton(tr("Open the folder"), "openCheckup", "link")) {
    m_summary->setObjectName("checkupSummary");
    m_summary->setAccessibleName(tr("The check-up's summary"));
    m_summary->setReadOnly(true);
    m_summary->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_summary->setPlaceholderText(
        tr("A check-up tries every kernel on each API of your GPUs, measures their limits, and times our kernels "
           "beside the libraries. It takes up to eight minutes. Its summary appears here, and names neither you nor "
           "this machine, so you can attach it to a bug report."));
    setFocusProxy(m_summary);
    m_place->setObjectName("checkupFolder");
    m_open->hide();
    connect(m_open, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_folder)); });

    auto* foot = makeLayout<QHBoxLayout>(nullptr, {4, 0, 0, 0}, 8);
    foot->addWidget(m_place, 1);
    foot->addWidget(m_open);
    auto* column = makeLayout<QVBoxLayout>(this, {}, 2);
    column->addWidget(m_summary, 1);
    column->addLayout(foot);
}

void CheckupPane::setFolder(const QString& folder) {
    m_folder = folder;
    m_place->setFullText(tr("Kept in %1").arg(folder));
    m_open->show();
}

void CheckupPane::setSummary(const QString& summary) {
    const int down = m_summary->verticalScrollBar()->value();
    const int across = m_summary->horizontalScrollBar()->value();
    m_summary->setPlainText(summary);
    m_summary->verticalScrollBar()->setValue(down);
    m_summary->horizontalScrollBar()->setValue(across);
}

} // namespace lanescope
