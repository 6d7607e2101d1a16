#pragma once

#include "app/gui/charts/chart.h"
#include <QFrame>

class QLabel;

namespace lanescope {

class ChartView;

/// All that is known of one result: its verdict, samples, phases and kernels.
class DetailsPane : public QFrame {
    Q_OBJECT

public:
    DetailsPane();

    void display(const Run& run, std::optional<std::size_t> result, TimeBase base);

private:
    QLabel* m_title;
    QLabel* m_verdict;
    QLabel* m_evidence;
    QLabel* m_samples;
    ChartView* m_histogram;
    QLabel* m_phases;
    ChartView* m_timeline;
    QLabel* m_facts;
};

} // namespace lanescope
