#pragma once

#include <QIcon>
#include <QWidget>

class QCheckBox;
class QGridLayout;

namespace lanescope {

/// A grid of check boxes, read and set as a comma-separated list of their keys.
class CheckList : public QWidget {
    Q_OBJECT

public:
    struct Item {
        QString key; ///< also its box's object name
        QString text;
        QString tip;
        QIcon icon;
    };

    /// With no `columns` they stand in one row, each as wide as it needs.
    explicit CheckList(int columns = 0);

    /// A long one gets a row of its own.
    void setItems(const std::vector<Item>& items);
    std::string checked() const;
    void setChecked(const std::vector<std::string>& keys);

signals:
    /// By the user only.
    void edited();

private:
    int m_columns;
    QGridLayout* m_grid;
    std::vector<QCheckBox*> m_boxes;
};

} // namespace lanescope
