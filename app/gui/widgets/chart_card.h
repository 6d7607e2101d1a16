#pragma once

#include "app/gui/charts/chart_view.h"
#include <QFrame>

class QPushButton;

namespace lanescope {

class Banner;

/// A chart under a header, with its Export menu.
class ChartCard : public QFrame {
    Q_OBJECT

public:
    /// `header` goes to the left of the menu: a title, or tabs that choose the chart.
    ChartCard(QWidget* header, Banner& banner);

    ChartView& view() const { return *m_view; }
    void setChart(Chart chart);

private:
    Banner& m_banner;
    ChartView* m_view;
    QPushButton* m_export;
};

} // namespace lanescope
