#include "app/gui/widgets/table_view.h"

#include <QHeaderView>
#include <QScrollBar>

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
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    horizontalHeader()->setSortIndicatorShown(false); // it would set every title off from its column
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableView::selectedRowChanged);
}

std::optional<std::size_t> TableView::selectedRow() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.empty() ? std::nullopt
                        : std::optional(static_cast<std::size_t>(m_sorted.mapToSource(rows.front()).row()));
}

void TableView::select(std::size_t row) {
    const QModelIndex index = m_sorted.mapFromSource(m_contents.index(static_cast<int>(row), 0));
    selectRow(index.row());
    scrollTo(index);
}

void TableView::refit() {
    const bool atEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    const int spare = std::clamp((width() - 760) / 30, 0, 36);
    for (int column = 0; column + 1 < m_contents.columnCount(); ++column)
        setColumnWidth(column,
                       std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + 4 + spare);
    if (atEnd && !selectedRow())
        scrollToBottom();
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (horizontalHeader()->sectionResizeMode(0) == QHeaderView::Interactive)
        refit();
}

} // namespace lanescope
