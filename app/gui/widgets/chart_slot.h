#pragma once

#include "app/gui/widgets/chart_card.h"

class QComboBox;

namespace lanescope {

/// A chart card whose title is a list of the charts that suit the run. It remembers the user's choice, and shows
/// another only while that one has nothing to draw.
class ChartSlot : public ChartCard {
    Q_OBJECT

public:
    /// `name` is also its key in the settings.
    ChartSlot(const QString& name, ChartId initial, Banner& banner);

    ChartId wanted() const { return m_wanted; }
    void display(const std::vector<ChartId>& offered, Chart chart);

signals:
    void chosen();

private:
    ChartSlot(QComboBox* list, Banner& banner) : ChartCard(withPickerRole(list), banner), m_list(list) {}
    static QWidget* withPickerRole(QComboBox* list);

    QComboBox* m_list;
    ChartId m_wanted = ChartId::Time;
};

} // namespace lanescope
