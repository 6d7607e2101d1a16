#include "app/gui/history/history_page.h"
#include "app/gui/base/wording.h"
#include "app/gui/history/history_tables.h"
#include "app/gui/session/device_scanner.h"
#include "app/gui/session/run_session.h"
#include "app/gui/tables/table_view.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/save_dialog.h"
#include "core/model/strings.h"
#include "core/run/planning.h"
#include "core/store/run_file.h"
#include "kernels/catalogue.h"
#include <QBoxLayout>
#include <QFile>
#include <QFrame>
#include <QLineEdit>
#include <algorithm>

namespace lanescope {
namespace {

QString labelOf(const HistoryEntry& entry) {
    return qs(entry.name.empty() ? entry.file.filename().string() : entry.name);
}

} // namespace

HistoryPage::HistoryPage(const Services& services) : Page(services), m_runs(new TableView("runs", tr("Runs"))) {
    m_runs->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QPushButton* add = makeButton(tr("Add files…"), "addFiles");
    add->setToolTip(tr("Run files or CSV from anywhere, to compare or overlay. You can also drop them here."));
    auto* list = withRole(new QFrame, "card");
    auto* inside = makeLayout<QVBoxLayout>(list, {10, 10, 10, 6}, 6);
    inside->addLayout(buildActions());
    inside->addWidget(m_runs, 1);

    auto* column = makeLayout<QVBoxLayout>(this, {}, 12);
    column->addLayout(makeHeader(add));
    column->addWidget(list, 1);
    column->addWidget(m_comparison = buildComparison(), 1);

    connect(add, &QPushButton::clicked, this,
            [this] { chooseRuns(*this, [this](const std::vector<std::string>& files) { addFiles(files); }); });
    connect(m_runs, &TableView::selectedRowChanged, this, &HistoryPage::showSelection);
    connect(m_runs, &TableView::doubleClicked, this, &HistoryPage::open);
    connect(&services.session, &RunSession::runningChanged, this, [this] {
        if (isVisible())
            reload();
    });
}

QLayout* HistoryPage::buildActions() {
    m_open = makeButton(tr("Open"), "openRuns", "primary");
    m_open->setMinimumWidth(90);
    m_repeat = makeButton(tr("Repeat"), "repeat");
    m_delete = makeButton(tr("Delete"), "delete");
    m_delete->setToolTip(tr("Move to the trash. A file that you added only leaves the list."));
    m_name = new QLineEdit;
    m_name->setObjectName("runName");
    m_name->setPlaceholderText(tr("Name the selected run"));
    m_name->setAccessibleName(m_name->placeholderText());
    m_name->setMaxLength(80);
    m_name->setFixedWidth(260);
    connect(m_open, &QPushButton::clicked, this, &HistoryPage::open);
    connect(m_repeat, &QPushButton::clicked, this, [this] {
        attempt([&] {
            emit repeatRequested(planToRepeat(selected().at(0).file, catalogue(), services().scanner.inventory()));
        });
    });
    connect(m_delete, &QPushButton::clicked, this, &HistoryPage::remove);
    connect(m_name, &QLineEdit::editingFinished, this, &HistoryPage::rename);

    auto* row = makeLayout<QHBoxLayout>(nullptr, {}, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_open, m_repeat, m_name})
        row->addWidget(part);
    row->addStretch();
    row->addWidget(m_delete);
    return row;
}

QWidget* HistoryPage::buildComparison() {
    auto* card = withRole(new QFrame, "card");
    auto* column = makeLayout<QVBoxLayout>(card, {12, 10, 10, 6}, 4);
    column->addWidget(m_comparisonSummary = makeWrappedLabel({}, "title"));
    column->addWidget(m_comparedRuns = makeWrappedLabel({}, "muted"));
    column->addWidget(m_pairs = new TableView("pairs", tr("Comparison")), 1);
    m_comparisonSummary->setObjectName("comparison");
    return card;
}

void HistoryPage::addFiles(const std::vector<std::string>& files) {
    for (const std::string& file : files)
        attempt([&] {
            loadRuns({file}); // says what is wrong with it, if anything
            addOnce(m_added, file);
        });
    reload();
}

void HistoryPage::showEvent(QShowEvent* /*event*/) {
    reload();
}

void HistoryPage::reload() {
    m_reader = std::jthread([this, added = m_added] {
        std::vector<HistoryEntry> entries = listHistory();
        for (const std::string& file : added)
            if (std::ranges::count(entries, std::filesystem::path(file), &HistoryEntry::file) == 0)
                entries.insert(entries.begin(), describeRunFile(file));
        const auto show = [this, entries] {
            if (!std::ranges::equal(entries, m_entries, {}, &HistoryEntry::file, &HistoryEntry::file))
                m_runs->clearSelection();
            m_entries = entries;
            refresh();
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    });
}

void HistoryPage::refresh() {
    showHistory(m_runs->contents(), m_entries);
    m_runs->fitColumns();
    setHeadline(m_entries.empty() ? tr("Runs are kept here as you make them") : tr("Runs: %1").arg(m_entries.size()),
                tr("Select two to compare them, or several to overlay them on the charts."));
    showSelection();
}

std::vector<HistoryEntry> HistoryPage::selected() const {
    std::vector<HistoryEntry> entries;
    for (const std::size_t row : m_runs->selectedRows())
        if (row < m_entries.size())
            entries.push_back(m_entries[row]);
    std::ranges::stable_sort(entries, {}, &HistoryEntry::started);
    return entries;
}

void HistoryPage::showSelection() {
    const std::vector<HistoryEntry> entries = selected();
    const bool idle = !services().session.isRunning();
    m_open->setEnabled(idle && !entries.empty());
    m_open->setText(entries.size() > 1 ? tr("Overlay") : tr("Open"));
    m_repeat->setEnabled(idle && entries.size() == 1);
    m_delete->setEnabled(idle && !entries.empty());
    m_name->setEnabled(entries.size() == 1);
    m_name->setText(entries.size() == 1 ? qs(entries.front().name) : "");
    m_comparison->hide();
    if (entries.size() == 2)
        attempt([&] { compare(entries[0], entries[1]); });
}

void HistoryPage::compare(const HistoryEntry& a, const HistoryEntry& b) {
    const Run first = loadRuns({a.file}).run;
    const Run second = loadRuns({b.file}).run;
    const Comparison comparison = compareRuns(first, second);
    m_comparisonSummary->setText(translated(comparison.summary()));
    m_comparedRuns->setText(tr("A is %1, and B is %2.").arg(labelOf(a), labelOf(b)));
    showComparison(m_pairs->contents(), comparison);
    m_comparison->show();
    m_pairs->fitColumns();
}

void HistoryPage::open() {
    std::vector<std::string> files;
    for (const HistoryEntry& entry : selected())
        files.push_back(entry.file);
    if (m_open->isEnabled())
        emit openRequested(files);
}

void HistoryPage::rename() {
    const std::vector<HistoryEntry> entries = selected();
    if (entries.size() != 1 || qs(entries.front().name) == m_name->text())
        return;
    attempt([&] { setRunName(entries.front().file, m_name->text().toStdString()); });
    *std::ranges::find(m_entries, entries.front().file, &HistoryEntry::file) = describeRunFile(entries.front().file);
    refresh();
}

void HistoryPage::remove() {
    for (const HistoryEntry& entry : selected()) {
        const QString file = qs(entry.file.string());
        std::erase(m_added, entry.file.string());
        if (entry.file.parent_path() != historyFolder())
            continue;
        if (!QFile::moveToTrash(file)) {
            services().banner.warn(tr("%1 could not be moved to the trash, so it is still there.").arg(file));
            break;
        }
        QFile::moveToTrash(qs(nameFileOf(entry.file).string()));
        services().banner.inform(tr("Moved to the trash."));
    }
    reload();
}

} // namespace lanescope
