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
    ChartSlot(const QString& name, const ChartSpec& initial, Banner& banner);

    const ChartSpec* wanted() const { return m_wanted; }
    void display(const std::vector<const ChartSpec*>& offered, Chart chart);

signals:
    void chosen();

private:
    ChartSlot(QComboBox* list, Banner& banner) : ChartCard(withPickerRole(list), banner), m_list(list) {}
    static QWidget* withPickerRole(QComboBox* list);

    QComboBox* m_list;
    const ChartSpec* m_wanted = nullptr;
};

} // namespace lanescope
