#include "app/gui/tables/table_view.h"
#include <QHeaderView>
#include <QScrollBar>
#include <algorithm>
#include <numeric>

namespace lanescope {

TableView::TableView(const QString& name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    m_sorted.setSourceModel(&m_contents);
    m_sorted.setSortRole(TableModel::sortRole);
    setModel(&m_sorted);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setIconSize({10, 10});
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(24);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    horizontalHeader()->setSortIndicatorShown(false); // it would set every title off from its column
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableView::selectedRowChanged);
}

std::vector<std::size_t> TableView::selectedRows() const {
    std::vector<std::size_t> rows;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        rows.push_back(static_cast<std::size_t>(m_sorted.mapToSource(index).row()));
    return rows;
}

std::optional<std::size_t> TableView::selectedRow() const {
    const std::vector<std::size_t> rows = selectedRows();
    return rows.empty() ? std::nullopt : std::optional(rows.front());
}

void TableView::select(std::size_t row) {
    const QModelIndex index = m_sorted.mapFromSource(m_contents.index(static_cast<int>(row), 0));
    selectRow(index.row());
    scrollTo(index);
}

void TableView::fitColumns() {
    constexpr int widest = 240;
    constexpr int narrowestLast = 80; // it takes what is left, and has the rest of its text as a tooltip
    const auto needed = [&](int column) {
        return std::min(column + 1 == m_contents.columnCount() ? narrowestLast : widest,
                        std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)));
    };
    std::vector<int> widths(static_cast<std::size_t>(m_contents.columnCount()));
    for (int column = 0; int& width : widths)
        width = needed(column++);
    const int spare = (viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0)) /
                      std::max(1, m_contents.columnCount());
    for (int column = 0; const int width : widths)
        setColumnWidth(column++, width + std::clamp(spare / 2, 0, 40));
}

void TableView::refit() {
    const bool atEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    fitColumns();
    if (atEnd && !selectedRow())
        scrollToBottom();
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (horizontalHeader()->sectionResizeMode(0) == QHeaderView::Interactive)
        fitColumns();
}

} // namespace lanescope
