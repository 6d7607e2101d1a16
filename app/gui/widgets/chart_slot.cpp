#include "app/gui/widgets/chart_slot.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_list.h"
#include "app/gui/widgets/parts.h"
#include <QComboBox>
#include <QSettings>

namespace lanescope {

QWidget* ChartSlot::withPickerRole(QComboBox* list) {
    list->setObjectName("picker");
    list->setAccessibleName(tr("Chart"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list->setMinimumWidth(90);
    return withRole(list, "picker");
}

ChartSlot::ChartSlot(const QString& name, const ChartSpec& initial, Banner& banner) : ChartSlot(new QComboBox, banner) {
    const QString key = "charts/" + name;
    setObjectName(name);
    const ChartSpec* saved = findChart(QSettings().value(key).toString().toStdString());
    m_wanted = saved != nullptr ? saved : &initial;
    connect(m_list, &QComboBox::activated, this, [this, key](int index) {
        m_wanted = findChart(m_list->itemData(index).toString().toStdString());
        QSettings().setValue(key, qs(m_wanted->id));
        emit chosen();
    });
}

void ChartSlot::display(const std::vector<const ChartSpec*>& offered, Chart chart) {
    QStringList titles;
    for (const ChartSpec* spec : offered)
        titles << titleOf(*spec);
    setItems(*m_list, titles);
    for (int index = 0; const ChartSpec* spec : offered)
        m_list->setItemData(index++, qs(spec->id));
    m_list->setCurrentIndex(m_list->findData(qs(chart.spec->id)));
    setChart(std::move(chart));
}

} // namespace lanescope
