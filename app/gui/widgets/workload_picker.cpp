#include "app/gui/widgets/workload_picker.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/widgets/parts.h"
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

namespace lanescope {
namespace {

QString titleOf(Topic topic) {
    switch (topic) {
    case Topic::Arithmetic: return WorkloadPicker::tr("Arithmetic on arrays");
    case Topic::Behaviour: return WorkloadPicker::tr("How a device behaves");
    case Topic::Classics: return WorkloadPicker::tr("Numerical classics");
    case Topic::CaseStudies: break;
    }
    return WorkloadPicker::tr("Case studies");
}

QString wordsOf(const WorkloadSpec& spec) {
    QStringList words{qs(spec.id), translated(spec.title), translated(spec.purpose), translated(spec.focus.question),
                      titleOf(spec.focus.topic)};
    for (const VariantSpec& variant : spec.variants)
        words << qs(variant.name) << translated(variant.purpose);
    return words.join(' ');
}

} // namespace

WorkloadPicker::WorkloadPicker(std::vector<const WorkloadSpec*> workloads)
    : m_workloads(std::move(workloads)),
      m_popup(withRole(new QFrame(this, Qt::Popup), "popup")),
      m_search(new QLineEdit),
      m_matches(new QListWidget) {
    setObjectName("workload");
    setMinimumWidth(120);
    std::ranges::stable_sort(m_workloads, {}, [](const WorkloadSpec* spec) { return spec->focus.topic; });
    for (const WorkloadSpec* spec : m_workloads)
        addItem(translated(spec->title), qs(spec->id));

    m_search->setObjectName("workloadSearch");
    m_search->setPlaceholderText(tr("Search, as in cache or atomic"));
    m_search->setAccessibleName(tr("Search the workloads"));
    m_search->installEventFilter(this);
    m_matches->setObjectName("workloadMatches");
    m_matches->setFocusPolicy(Qt::NoFocus);
    m_matches->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = makeLayout<QVBoxLayout>(m_popup, {6, 6, 6, 6}, 4);
    column->addWidget(m_search);
    column->addWidget(m_matches);
    connect(m_search, &QLineEdit::textChanged, this, &WorkloadPicker::listMatches);
    connect(m_search, &QLineEdit::returnPressed, this, &WorkloadPicker::choose);
    connect(m_matches, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (item->flags().testFlag(Qt::ItemIsEnabled))
            choose();
    });
}

void WorkloadPicker::showPopup() {
    m_search->clear();
    listMatches({});
    const QRect screenArea = screen()->availableGeometry();
    const QPoint corner = mapToGlobal(rect().bottomLeft());
    const int wanted = m_search->sizeHint().height() + m_matches->count() * m_matches->sizeHintForRow(0) + 24;
    m_popup->setGeometry(
        {corner, QSize(std::max(width(), scaled(280)), std::min(wanted, screenArea.bottom() - corner.y() - 8))});
    m_popup->show();
    m_matches->scrollToItem(m_matches->currentItem());
    m_search->setFocus();
}

void WorkloadPicker::listMatches(const QString& search) {
    const QStringList terms = search.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(terms,
                                   [&](const QString& term) { return text.contains(term, Qt::CaseInsensitive); });
    };
    const auto addHeading = [this](const QString& text) {
        auto* heading = new QListWidgetItem(text, m_matches);
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        heading->setFont(bold);
        heading->setFlags(Qt::NoItemFlags);
    };
    m_matches->clear();
    std::optional<Topic> topic;
    int bestFit = -1;
    for (int index = 0; index < count(); ++index) {
        const WorkloadSpec& spec = *m_workloads[static_cast<std::size_t>(index)];
        if (!holdsAll(wordsOf(spec)))
            continue;
        if (std::exchange(topic, spec.focus.topic) != spec.focus.topic)
            addHeading(titleOf(spec.focus.topic));
        auto* item = new QListWidgetItem("   " + itemText(index), m_matches);
        item->setData(Qt::UserRole, index);
        item->setToolTip(plainTip(translated(spec.focus.question)));
        const bool isMeant = terms.empty() ? index == currentIndex() : holdsAll(itemText(index) + ' ' + qs(spec.id));
        if (const int fit = isMeant ? 1 : 0; fit > bestFit) {
            bestFit = fit;
            m_matches->setCurrentItem(item);
        }
    }
    if (!topic)
        addHeading(tr("No workload has those words."));
}

void WorkloadPicker::choose() {
    if (const QListWidgetItem* item = m_matches->currentItem(); item != nullptr && item->data(Qt::UserRole).isValid()) {
        m_popup->hide();
        setCurrentIndex(item->data(Qt::UserRole).toInt());
    }
}

bool WorkloadPicker::eventFilter(QObject* watched, QEvent* event) {
    const int key =
        watched == m_search && event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        return QApplication::sendEvent(m_matches, event);
    return QComboBox::eventFilter(watched, event);
}

} // namespace lanescope
