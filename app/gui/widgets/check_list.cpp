#include "app/gui/widgets/check_list.h"
#include "app/gui/base/wording.h"
#include "app/gui/widgets/parts.h"
#include <QCheckBox>
#include <algorithm>

namespace lanescope {

CheckList::CheckList(int columns) : m_columns(columns), m_grid(makeLayout<QGridLayout>(this, {}, 6)) {}

void CheckList::setItems(const std::vector<Item>& items, bool wide) {
    const int columns = wide ? 1 : m_columns;
    clearLayout(*m_grid);
    m_boxes.clear();
    for (int place = 0; const Item& item : items) {
        auto* box = new QCheckBox(QString(item.text).replace('&', "&&"), this);
        box->setObjectName(item.key);
        box->setToolTip(item.tip.isEmpty() ? "" : plainTip(item.tip));
        box->setIcon(item.icon);
        box->setIconSize({10, 10});
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QCheckBox::clicked, this, &CheckList::edited);
        m_grid->addWidget(box, place / columns, place % columns, 1, m_columns / columns);
        m_boxes.push_back(box);
        ++place;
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
