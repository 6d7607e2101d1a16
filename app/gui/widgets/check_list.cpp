#include "app/gui/widgets/check_list.h"
#include "app/gui/base/wording.h"
#include "app/gui/widgets/parts.h"
#include <QCheckBox>
#include <algorithm>

namespace lanescope {

CheckList::CheckList(int columns) : m_columns(columns), m_grid(makeLayout<QGridLayout>(this, {}, 5)) {
    m_grid->setHorizontalSpacing(columns > 0 ? 5 : 12);
}

void CheckList::setItems(const std::vector<Item>& items) {
    const int columns = m_columns > 0 ? m_columns : static_cast<int>(items.size());
    clearLayout(*m_grid);
    m_boxes.clear();
    for (int place = 0; const Item& item : items) {
        auto* box = new QCheckBox(QString(item.text).replace('&', "&&"), this);
        box->setObjectName(item.key);
        box->setToolTip(item.tip.isEmpty() ? "" : plainTip(item.tip));
        box->setIcon(item.icon);
        box->setIconSize({10, 10});
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizePolicy(m_columns > 0 ? QSizePolicy::Ignored : QSizePolicy::Maximum, QSizePolicy::Fixed);
        box->setMinimumWidth(m_columns > 0 ? 0 : 60);
        connect(box, &QCheckBox::clicked, this, &CheckList::edited);
        const int span = m_columns > 0 && item.text.size() > 11 ? columns : 1;
        place += (span - place % span) % span;
        m_grid->addWidget(box, place / columns, place % columns, 1, span);
        m_boxes.push_back(box);
        place += span;
    }
}

std::string CheckList::checked() const {
    QStringList keys;
    for (const QCheckBox* box : m_boxes)
        if (box->isChecked())
            keys << box->objectName();
    return keys.join(',').toStdString();
}

void CheckList::setChecked(const std::vector<std::string>& keys) {
    for (QCheckBox* box : m_boxes)
        box->setChecked(std::ranges::count(keys, box->objectName().toStdString()) > 0);
}

} // namespace lanescope
