#pragma once

#include "app/gui/charts/chart.h"
#include "app/gui/widgets/page.h"

class QPushButton;

namespace lanescope {

class ChartSlot;
class ReplayView;

/// The order in which threads really ran, one launch beside another.
class ThreadsPage : public Page {
    Q_OBJECT

public:
    explicit ThreadsPage(const Services& services);

protected:
    void refresh() override;

private:
    QWidget* buildLoopControls();
    void setLooping(bool looping);
    void saveFrame();
    void showChart();
    void showHeadline();

    std::vector<ThreadOrder> m_orders;
    ReplayView* m_replay;
    ChartSlot* m_chart;
    QPushButton* m_loop = nullptr;
    QPushButton* m_saveFrame = nullptr;
};

} // namespace lanescope
