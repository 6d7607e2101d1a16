#include "app/gui/widgets/chart_card.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_export.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/save_dialog.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace lanescope {

ChartCard::ChartCard(QWidget* header, Banner& banner)
    : m_banner(banner), m_view(new ChartView), m_export(makeButton(tr("Export"), "exportChart", "link")) {
    auto* column = makeLayout<QVBoxLayout>(withRole(this, "card"), {10, 6, 8, 8}, 2);
    auto* top = makeLayout<QHBoxLayout>(nullptr, {}, 0);
    top->addWidget(header);
    top->addStretch();
    top->addWidget(m_export);
    column->addLayout(top);
    column->addWidget(m_view, 1);

    auto* menu = new QMenu(this);
    const auto offer = [&](const QString& title, const char* name, ChartFormat format,
                           CsvStyle style = CsvStyle::Comma) {
        QAction* action = menu->addAction(title, this, [this, format, style] {
            const Chart& chart = m_view->chart();
            const QString stem = chart.spec->subject == ChartSpec::WholeRun
                                     ? "tour"
                                     : qs(chart.panels.front().series.back().key.workload);
            saveAs(*this, m_banner, stem + '-' + chart.spec->id, qs(nameOf(format)),
                   [chart, style](const QString& file) { exportChart(chart, file, defaultExportSize, style); });
        });
        action->setObjectName(name);
    };
    offer(tr("PNG image…"), "png", ChartFormat::Png);
    offer(tr("SVG drawing…"), "svg", ChartFormat::Svg);
    offer(tr("PDF page…"), "pdf", ChartFormat::Pdf);
    offer(tr("CSV of the points…"), "csv", ChartFormat::Csv);
    offer(tr("CSV with semicolons and decimal commas…"), "semicolons", ChartFormat::Csv, CsvStyle::Semicolon);
    menu->addSeparator();
    QAction* copy = menu->addAction(tr("Copy to the clipboard"), this, [this] {
        QGuiApplication::clipboard()->setImage(chartImage(m_view->chart()));
        m_banner.inform(tr("Copied the chart."));
    });
    copy->setObjectName("copy");
    m_export->setMenu(menu);
    m_export->setAccessibleName(tr("Export the chart"));
}

void ChartCard::setChart(Chart chart) {
    m_export->setEnabled(!chart.panels.empty());
    m_view->setChart(std::move(chart));
}

} // namespace lanescope
