#pragma once

#include "app/gui/charts/chart.h"
#include "app/gui/pages/page.h"

class QComboBox;
class QPushButton;
class QSplitter;

namespace lanescope {

class ChartCard;
class TableView;
class Tabs;

/// Figures against size, over the results and their summary.
class BenchmarkPage : public Page {
    Q_OBJECT

public:
    explicit BenchmarkPage(const Services& services);

    void setBaseline(const Baseline& baseline);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Slot {
        Tabs* choice;
        ChartCard* card;
    };

    QLayout* buildToolbar();
    QWidget* buildCharts();
    QWidget* buildTables();
    void listChoices();
    ChartOptions options() const;
    void showChart(const Slot& slot);
    void showHeadline(const ChartOptions& shown);

    Tabs* m_timing = nullptr;
    QComboBox* m_shownWorkload = nullptr; ///< for a run that has several
    QComboBox* m_baselineChoice = nullptr;
    std::vector<Baseline> m_baselines;
    Baseline m_baseline;
    std::vector<Slot> m_slots;
    QSplitter* m_splitter;
    TableView* m_results = nullptr;
    TableView* m_summary = nullptr;
    QPushButton* m_export = nullptr;
};

} // namespace lanescope
