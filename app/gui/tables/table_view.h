#pragma once

#include "app/gui/tables/table_model.h"
#include <QSortFilterProxyModel>
#include <QTableView>

namespace lanescope {

/// A TableModel with its view. A click on a header sorts.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView(const QString& name, const QString& accessibleName);

    TableModel& contents() { return m_contents; }

    // Rows are the model's, however the view is sorted.
    std::optional<std::size_t> selectedRow() const;
    std::vector<std::size_t> selectedRows() const;
    void select(std::size_t row);
    /// Leaves out the columns that can be spared, and then shortens text, so that it need not scroll sideways.
    void fitColumns();
    /// What it says while it has no rows.
    void setPlaceholder(const QString& text);

    /// Fits the columns, and stays at the end if it was there.
    void refit();

signals:
    void selectedRowChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    TableModel m_contents;
    QSortFilterProxyModel m_sorted;
    QString m_placeholder;
};

} // namespace lanescope
