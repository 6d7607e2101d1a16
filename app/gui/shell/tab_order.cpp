#include "app/gui/shell/tab_order.h"
#include <QLayout>
#include <QWidget>

namespace lanescope {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets) {
    for (int i = 0; QLayoutItem* item = layout.itemAt(i); ++i) {
        if (item->widget() != nullptr)
            widgets << item->widget();
        else if (item->layout() != nullptr)
            addLaidOut(*item->layout(), widgets);
    }
}

void addTabStops(const QWidget& parent, QWidgetList& stops) {
    QWidgetList children;
    if (parent.layout() != nullptr)
        addLaidOut(*parent.layout(), children);
    else // a splitter or a scroll area
        children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    for (QWidget* child : children) {
        if (!child->isVisible() || child->isWindow())
            continue;
        if ((child->focusPolicy() & Qt::TabFocus) != 0)
            stops << child;
        else
            addTabStops(*child, stops);
    }
}

} // namespace

void orderTabStops(QWidget& window) {
    QWidgetList stops;
    addTabStops(window, stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace lanescope
