// The commands of a ChartView, which its menu lists with their keys.

#include "app/gui/base/theme.h"
#include "app/gui/charts/chart_view.h"
#include <QContextMenuEvent>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

namespace lanescope {

void ChartView::addActions() {
    const auto offer = [this](const QString& title, const char* name, const QList<QKeySequence>& keys,
                              const std::function<void()>& action) {
        QAction* added = addAction(title, this, action);
        added->setObjectName(name);
        added->setShortcuts(keys);
        added->setShortcutContext(Qt::WidgetShortcut);
        return added;
    };
    offer(tr("Zoom in"), "zoomIn", {Qt::Key_Plus, Qt::Key_Equal}, [this] { zoomAll(1.5); });
    offer(tr("Zoom out"), "zoomOut", {Qt::Key_Minus}, [this] { zoomAll(1 / 1.5); });
    offer(tr("Show everything"), "resetView", {Qt::Key_0, Qt::Key_Home}, [this] { resetView(); });
    for (const auto& [axis, title, name, key] :
         {std::tuple(Qt::Horizontal, tr("Logarithmic x axis"), "logarithmicX", Qt::Key_X),
          {Qt::Vertical, tr("Logarithmic y axis"), "logarithmicY", Qt::Key_Y}}) {
        QAction* action = offer(title, name, {key}, [this, which = axis] { toggleScale(which); });
        action->setCheckable(true);
        connect(this, &ChartView::viewChanged, action, [this, action, which = axis] {
            const std::optional<bool> logarithmic = isLogarithmic(m_shown, which);
            action->setEnabled(logarithmic.has_value());
            action->setChecked(logarithmic.value_or(false));
        });
    }
    offer(tr("Edit the title and names…"), "editLabels", {Qt::Key_F2}, [this] { editLabels(); });
}

void ChartView::toggleScale(Qt::Orientation axis) {
    const bool horizontal = axis == Qt::Horizontal;
    (horizontal ? viewpoint().logarithmicX : viewpoint().logarithmicY) = !isLogarithmic(m_shown, axis).value_or(false);
    for (auto& [panel, zoom] : viewpoint().zooms)
        (horizontal ? zoom.x : zoom.y).reset();
    std::erase_if(viewpoint().zooms, [](const auto& each) { return each.second == Zoom(); });
    rebuild();
}

void ChartView::switchSeries(const QString& entry, bool alone) {
    if (std::ranges::count(switchesOf(m_given), entry, &LegendEntry::text) == 0)
        return;
    const std::size_t panels = m_shown.panels.size();
    alone ? viewpoint().showAlone(m_given, entry) : viewpoint().toggle(entry);
    if (seenFrom(m_given, viewpoint()).panels.size() != panels)
        viewpoint().zooms.clear();
    rebuild();
}

void ChartView::addSeriesActions(QMenu& menu, bool alone) {
    for (const LegendEntry& entry : switchesOf(m_given)) {
        const auto renamed = viewpoint().names.find(entry.text);
        QString title = renamed != viewpoint().names.end() ? renamed->second : entry.text;
        QAction* action = menu.addAction(title.replace('&', "&&"), this,
                                         [this, alone, text = entry.text] { switchSeries(text, alone); });
        action->setCheckable(!alone);
        action->setChecked(!viewpoint().hidden.contains(entry.text));
    }
    menu.setEnabled(!menu.isEmpty());
}

void ChartView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addSeriesActions(*menu->addMenu(tr("Series")), false);
    addSeriesActions(*menu->addMenu(tr("Show alone")), true);
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void ChartView::editLabels() {
    auto* dialog = new QDialog(this);
    dialog->setObjectName("labels");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Title and names"));
    auto* fields = new QWidget;
    auto* rows = new QFormLayout(fields);
    const auto addField = [&](const QString& title, const QString& own, const QString& text) {
        auto* label = new QLabel(fontMetrics().elidedText(title, Qt::ElideMiddle, scaled(200)));
        label->setTextFormat(Qt::PlainText);
        auto* field = new QLineEdit(text);
        field->setPlaceholderText(own);
        field->setAccessibleName(title);
        field->setMaxLength(200);
        rows->addRow(label, field);
        return field;
    };
    QLineEdit* title = addField(tr("Title"), m_given.title, viewpoint().title);
    std::map<QString, QLineEdit*> names;
    for (const LegendEntry& entry : switchesOf(m_given))
        names[entry.text] = addField(entry.text, entry.text,
                                     viewpoint().names.contains(entry.text) ? viewpoint().names.at(entry.text) : "");

    auto* scroller = new QScrollArea;
    scroller->setWidget(fields);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(scroller);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, title, names, key = m_given.title] {
        Viewpoint& view = m_viewpoints[key];
        view.title = title->text().trimmed();
        view.names.clear();
        for (const auto& [own, field] : names)
            if (!field->text().trimmed().isEmpty())
                view.names[own] = field->text().trimmed();
        rebuild();
    });
    dialog->resize(scaled(480), std::min(fields->sizeHint().height() + scaled(70), 460));
    title->setFocus();
    dialog->open();
}

} // namespace lanescope
