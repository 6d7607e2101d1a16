#include "app/gui/tables/table_model.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include <algorithm>

namespace lanescope {

void TableModel::setContents(std::vector<Column> columns, std::vector<Row> rows) {
    if (rows.size() < m_rows.size() || !std::ranges::equal(columns, m_columns, {}, &Column::title, &Column::title)) {
        beginResetModel();
        m_columns = std::move(columns);
        m_rows = std::move(rows);
        endResetModel();
        return;
    }
    const int kept = rowCount();
    const bool grows = rows.size() > m_rows.size();
    if (grows)
        beginInsertRows({}, kept, static_cast<int>(rows.size()) - 1);
    m_columns = std::move(columns);
    m_rows = std::move(rows);
    if (grows)
        endInsertRows();
    if (kept > 0)
        emit dataChanged(index(0, 0), index(kept - 1, columnCount() - 1));
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::alignmentOf(int column) const {
    const bool numeric = m_columns.at(static_cast<std::size_t>(column)).numeric;
    return (Qt::AlignVCenter | (numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Cell& cell = m_rows.at(static_cast<std::size_t>(index.row())).at(static_cast<std::size_t>(index.column()));
    switch (role) {
    case Qt::DisplayRole: return cell.text;
    case Qt::ToolTipRole: return cell.tip.isEmpty() ? QVariant() : plainTip(cell.tip);
    case Qt::DecorationRole: return cell.deviceColour ? QVariant(deviceDot(*cell.deviceColour)) : QVariant();
    case Qt::ForegroundRole: return cell.colour.isValid() ? QVariant(cell.colour) : QVariant();
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case sortRole: return cell.sortKey.isValid() ? cell.sortKey : cell.text;
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column& column = m_columns[static_cast<std::size_t>(section)];
    switch (role) {
    case Qt::DisplayRole: return column.title;
    case Qt::ToolTipRole: return column.tip.isEmpty() ? QVariant() : plainTip(column.tip);
    case Qt::TextAlignmentRole: return alignmentOf(section);
    default: return {};
    }
}

} // namespace lanescope
