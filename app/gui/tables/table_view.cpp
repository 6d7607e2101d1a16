#include "app/gui/tables/table_view.h"
#include "app/gui/base/theme.h"
#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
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
    verticalHeader()->setDefaultSectionSize(scaled(24));
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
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
    const std::vector<Column>& columns = m_contents.columns();
    const int room = viewport()->width();
    std::vector<int> widths(columns.size());
    for (int column = 0; int& width : widths) {
        const bool isLast =
            column + 1 == std::ssize(widths); // it takes what is left, and has the rest of its text as a tooltip
        setColumnHidden(column, false);
        width = std::min(scaled(isLast ? 80 : 240),
                         std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)));
        ++column;
    }
    const auto excess = [&] { return std::accumulate(widths.begin(), widths.end(), 0) - room; };
    for (int spare = static_cast<int>(columns.size()); spare > 0 && excess() > 0; --spare)
        for (std::size_t i = 0; i < columns.size(); ++i)
            widths[i] = columns[i].spare == spare ? 0 : widths[i];
    for (int widest = scaled(240); widest > scaled(44) && excess() > 0; widest -= 4)
        for (std::size_t i = 0; i < columns.size(); ++i)
            widths[i] = columns[i].numeric ? widths[i] : std::min(widths[i], widest);

    const int extra = std::clamp(-excess() / std::max(1, 2 * m_contents.columnCount()), 0, 40);
    for (int column = 0; const int width : widths) {
        setColumnWidth(column, width + extra);
        setColumnHidden(column++, width == 0);
    }
}

void TableView::setPlaceholder(const QString& text) {
    m_placeholder = text;
    viewport()->update();
}

void TableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (m_contents.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

void TableView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        verticalHeader()->setDefaultSectionSize(scaled(24));
    QTableView::changeEvent(event);
}

void TableView::refit() {
    const bool atEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    fitColumns();
    if (atEnd && !selectedRow())
        scrollToBottom();
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width() &&
        horizontalHeader()->sectionResizeMode(0) == QHeaderView::Interactive)
        fitColumns();
}

} // namespace lanescope
