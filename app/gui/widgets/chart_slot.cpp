#include "app/gui/widgets/chart_slot.h"

#include "app/gui/base/wording.h"
#include "app/gui/widgets/parts.h"

#include <QComboBox>
#include <QSettings>

namespace lanescope {

QWidget* ChartSlot::withPickerRole(QComboBox* list) {
    list->setObjectName("picker");
    list->setAccessibleName(tr("Chart"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return withRole(list, "picker");
}

ChartSlot::ChartSlot(const QString& name, ChartId initial, Banner& banner) : ChartSlot(new QComboBox, banner) {
    const QString key = "charts/" + name;
    setObjectName(name);
    m_wanted = fromName<ChartId>(QSettings().value(key).toString().toStdString()).value_or(initial);
    connect(m_list, &QComboBox::activated, this, [this, key](int index) {
        m_wanted = static_cast<ChartId>(m_list->itemData(index).toInt());
        QSettings().setValue(key, qs(nameOf(m_wanted)));
        emit chosen();
    });
}

void ChartSlot::display(const std::vector<ChartId>& offered, Chart chart) {
    QStringList titles;
    for (const ChartId id : offered)
        titles << titleOf(id);
    setItems(*m_list, titles);
    for (int index = 0; const ChartId id : offered)
        m_list->setItemData(index++, static_cast<int>(id));
    m_list->setCurrentIndex(m_list->findData(static_cast<int>(chart.id)));
    setChart(std::move(chart));
}

} // namespace lanescope
