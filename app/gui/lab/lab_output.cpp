#include "app/gui/lab/lab_output.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_list.h"
#include "app/gui/lab/lab_tables.h"
#include "app/gui/tables/table_view.h"
#include "app/gui/widgets/chart_card.h"
#include "app/gui/widgets/code_view.h"
#include "app/gui/widgets/machine_code_view.h"
#include "app/gui/widgets/parts.h"
#include "core/model/sizes.h"
#include <QHeaderView>
#include <QStackedWidget>
#include <QVBoxLayout>
#include <QWidget>
#include <algorithm>

namespace lanescope {

LabOutput::LabOutput(Banner& banner, MachineCodeView* machineCode)
    : m_tabs(new Tabs),
      m_languages(new Tabs),
      m_chart(new ChartCard(new QWidget, banner)),
      m_results(new TableView("results", tr("Results"))),
      m_buffers(new TableView("buffers", tr("Buffers"))),
      m_findings(new TableView("findings", tr("Findings"))),
      m_machineCode(machineCode),
      m_text(new CodeView(tr("What the kernel becomes, or printed"))) {
    withRole(m_chart, "")->setObjectName("labChart");
    m_chart->layout()->setContentsMargins({});
    m_text->setObjectName("labText");
    m_text->setReadOnly(true);
    m_results->setPlaceholder(tr("Run times the kernel on each device, and checks its output."));
    m_findings->setPlaceholder(tr("Check lists races, overruns and unset values here."));
    m_findings->setWordWrap(true);
    m_findings->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* results = new QWidget;
    auto* stacked = makeLayout<QVBoxLayout>(results, {}, 4);
    stacked->addWidget(m_chart, 5);
    stacked->addWidget(m_results, 3);
    stacked->addWidget(m_buffers, 4);
    auto* stack = new QStackedWidget;
    for (QWidget* pane : std::initializer_list<QWidget*>{results, m_findings, m_machineCode, m_text})
        stack->addWidget(pane);

    for (int tab = 0; const auto& [title, name] : {std::pair(tr("Results"), "showResults"),
                                                   {tr("Findings"), "showFindings"},
                                                   {tr("Machine code"), "showMachineCode"},
                                                   {tr("Printed"), "showPrinted"},
                                                   {tr("Translations"), "showTranslations"}})
        m_tabs->addTab(tab++, title, name);
    for (int tab = OpenCl;
         const auto& [title, name] :
         {std::pair("OpenCL", "showOpenCl"), {"CUDA", "showCuda"}, {"GLSL", "showGlsl"}, {"PTX", "showPtx"}})
        m_languages->addTab(tab++, title, name);
    m_languages->hide();
    connect(m_languages, &Tabs::changed, this, &LabOutput::showText);
    auto* column = makeLayout<QVBoxLayout>(withRole(this, "card"), {10, 6, 8, 8}, 4);
    column->addWidget(m_tabs, 0, Qt::AlignLeft);
    column->addWidget(m_languages, 0, Qt::AlignLeft);
    column->addWidget(stack, 1);

    connect(m_tabs, &Tabs::changed, this, [this, stack](int tab) {
        stack->setCurrentIndex(std::min<int>(tab, Printed));
        m_languages->setVisible(tab == Translations);
        showText();
    });
    connect(m_findings, &TableView::selectedRowChanged, this, [this] {
        if (const auto row = m_findings->selectedRow(); row && !m_shownFindings.at(*row).lines.empty())
            emit lineChosen(m_shownFindings[*row].lines.back());
    });
    connect(&m_chart->view(), &ChartView::resultClicked, m_results, &TableView::select);
}

void LabOutput::turnTo(Purpose purpose) {
    m_tabs->setCurrent(purpose == Purpose::Sanitize ? Findings : Results);
}

void LabOutput::display(const Run& run) {
    const DeviceNames names(run.devices);
    const auto withBuffers = std::ranges::find(run.results, Status::Unchecked, &Result::status);
    const bool showsBuffers = withBuffers != run.results.end();
    m_chart->setChart(buildChart(showsBuffers ? imageChart : timeChart, run,
                                 {.result = showsBuffers ? std::optional(run.indexOf(*withBuffers)) : std::nullopt}));
    showOutcomes(m_results->contents(), run);
    m_results->setVisible(!showsBuffers || !run.succeeded());
    m_results->refit();
    m_buffers->setVisible(showsBuffers);
    if (showsBuffers)
        showArrays(m_buffers->contents(), *withBuffers, names(withBuffers->point.device));
    m_buffers->fitColumns();

    m_shownFindings = run.findings;
    showFindings(m_findings->contents(), run.findings);
    m_findings->fitColumns();

    QStringList printed;
    for (const Result& result : run.results)
        if (const auto* lines = valueIn<std::vector<std::string>>(result.answer, "lines"))
            printed << "// " + titleOf(result.point, names) << qs(join(*lines, "\n"));
    m_texts[Printed] =
        printed.empty() ? "// " + tr("What the kernel prints with printf appears here.") : printed.join('\n');
    showText();
}

void LabOutput::display(const Examination& examination) {
    for (const auto& [tab, language] :
         {std::pair(OpenCl, Language::OpenCl), {Cuda, Language::Cuda}, {Glsl, Language::Glsl}})
        m_texts[tab] = examination.code.contains(language) ? qs(examination.code.at(language)) : "";
    m_texts[Ptx] = examination.ptx.empty()
                       ? "// " + tr("PTX needs NVIDIA's NVRTC, and a kernel that compiles for CUDA.")
                       : qs(examination.ptx);
    showText();
}

void LabOutput::showText() {
    if (const QString& text = m_texts[(m_tabs->current() == Translations ? m_languages : m_tabs)->current()];
        text != m_text->text())
        m_text->setText(text);
}

} // namespace lanescope
