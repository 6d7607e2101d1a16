#pragma once

#include <QAbstractTableModel>
#include <QColor>
#include <optional>

namespace lanescope {

struct Column {
    QString title;
    QString tip;
    bool numeric = false;
    int spare = 0; ///< in a narrow view, columns give way from the highest of these down to 1
};

struct Cell {
    QString text;
    QString tip;
    QVariant sortKey; ///< the text, unless given
    std::optional<std::size_t> deviceColour;
    QColor colour;

    bool operator==(const Cell&) const = default;
};

using Row = std::vector<Cell>;

/// A read-only table that is handed its rows whole. Rows added at the end leave the selection as it is.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int sortRole = Qt::UserRole;
    using QAbstractTableModel::QAbstractTableModel;

    void setContents(std::vector<Column> columns, std::vector<Row> rows);

    const std::vector<Column>& columns() const { return m_columns; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignmentOf(int column) const;

    std::vector<Column> m_columns;
    std::vector<Row> m_rows;
};

} // namespace lanescope
