#include "app/gui/pages/threads_page.h"

#include "app/gui/widgets/chart_card.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/wording.h"

#include <algorithm>

namespace lanescope {

ThreadsPage::ThreadsPage(const Services& services)
    : Page(services),
      m_order(new ChartCard(makeLabel(tr("Thread index against arrival order"), "title"), services.banner)),
      m_map(new ChartCard(makeLabel(tr("Threads, coloured by when they arrived"), "title"), services.banner)) {
    m_order->setObjectName("order");
    m_map->setObjectName("orderMap");
    QVBoxLayout* column = layOutWithForm("threads", true);
    column->addWidget(m_order, 1);
    column->addWidget(m_map, 1);
}

void ThreadsPage::refresh() {
    m_order->setChart(buildChart(ChartId::Order, shownRun(), {}));
    m_map->setChart(buildChart(ChartId::OrderMap, shownRun(), {}));

    QStringList details{tr(
        "In index order the dots would make one straight line. Taking a ticket itself disturbs the order a little.")};
    for (const Result& result : shownRun().results)
        if (const Text* reason = result.reason(); reason != nullptr && details.size() <= 3)
            details << tr("%1, %2: %3").arg(qs(result.point.device), titleOf(result.status()), translated(*reason));

    const std::vector<Panel>& panels = m_order->view().chart().panels;
    const auto mostMixed =
        std::ranges::max_element(panels, {}, [](const Panel& panel) { return panel.arrival->overtakenShare(); });
    setHeadline(mostMixed == panels.end()
                    ? tr("In which order do threads run? Press Run to record it")
                    : tr("%1: %2").arg(mostMixed->series.front().name, translated(mostMixed->arrival->describe())),
                details.join('\n'));
}

} // namespace lanescope
