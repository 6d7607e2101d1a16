#pragma once

#include "app/gui/charts/chart.h"
#include "app/gui/widgets/page.h"

class QComboBox;
class QPushButton;
class QSplitter;

namespace lanescope {

class ChartSlot;
class DetailsPane;
class QueuePane;
class TableView;
class Tabs;

/// Figures against size, over the results and their summary.
class BenchmarkPage : public Page {
    Q_OBJECT

public:
    explicit BenchmarkPage(const Services& services);

    void setBaseline(const Baseline& baseline);
    /// Shows the pane too.
    QueuePane& showQueue();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Table { Results, Summary, Answers };

    QLayout* buildToolbar();
    QWidget* buildCharts();
    QWidget* buildTables();
    QPushButton* buildExportMenu();
    void connectSidePanes();
    void listChoices();
    ChartOptions options() const;
    void listAxes(const std::string& workload);
    void showCharts();
    void arrangeCharts();
    void showSelection();

    Tabs* m_timing = nullptr;
    QComboBox* m_shownWorkload = nullptr; ///< for a run that has several
    QComboBox* m_axisChoice = nullptr;    ///< for a run that sweeps a param
    std::vector<Axis> m_axes;
    std::optional<Axis> m_axis;
    bool m_chartsChosen = false;   ///< by the user, since the run began
    bool m_workloadChosen = false; ///< the same
    QComboBox* m_baselineChoice = nullptr;
    std::vector<Baseline> m_baselines;
    Baseline m_baseline;
    std::vector<ChartSlot*> m_slots;
    Tabs* m_tableChoice = nullptr;
    TableView* m_answers = nullptr;
    QSplitter* m_splitter;
    TableView* m_results = nullptr;
    TableView* m_summary = nullptr;
    DetailsPane* m_details = nullptr;
    QPushButton* m_showDetails = nullptr;
    QueuePane* m_queue = nullptr;
    QPushButton* m_showQueue = nullptr;
    QLabel* m_against = nullptr;
    QPushButton* m_export = nullptr;
};

} // namespace lanescope
