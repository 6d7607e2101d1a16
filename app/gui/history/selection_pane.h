#pragma once

#include "core/store/history.h"
#include <QFrame>

class QLabel;
class QPushButton;

namespace lanescope {

class Banner;
class ChartCard;
class TableView;
class Tabs;

/// What is selected in the history: two runs compared, or any other number on one chart.
class SelectionPane : public QFrame {
    Q_OBJECT

public:
    explicit SelectionPane(Banner& banner);

    /// From the oldest.
    void display(std::vector<HistoryEntry> entries);

private:
    void refresh();
    void compare(const Run& both);
    void preview(const Run& run);

    std::vector<HistoryEntry> m_entries;
    QLabel* m_summary;
    QLabel* m_detail;
    Tabs* m_tabs;
    QPushButton* m_swap;
    ChartCard* m_chart;
    TableView* m_pairs;
};

} // namespace lanescope
